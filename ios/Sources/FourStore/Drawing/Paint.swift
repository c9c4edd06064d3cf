import FourCore

/// The colors of `docs/look.md`, and the two of a QR code.
public enum Paint: CaseIterable, Sendable {
    case paper, card, ink, softInk, rule, blue, red, green, highlighter, black, white

    /// The color in sRGB, as 0xRRGGBB.
    public func rgb(dark: Bool) -> Int {
        switch self {
        case .paper: dark ? 0x171C24 : 0xF7F1E5
        case .card: dark ? 0x222935 : 0xFFFCF5
        case .ink: dark ? 0xF1EBDD : 0x23262E
        case .softInk: dark ? 0xAEB4BF : 0x5F5B54
        case .rule: dark ? 0x3E4859 : 0xCFC5B1
        case .blue: dark ? 0x6FA0FF : 0x1F4FBF
        case .red: dark ? 0xFF7D66 : 0xC7331F
        case .green: dark ? 0x6FD39B : 0x1E6B43
        case .highlighter: dark ? 0x5A4D1E : 0xF6DF8B
        case .black: 0x000000
        case .white: 0xFFFFFF
        }
    }
}

extension Ink {
    /// The color of this side's pieces.
    public var paint: Paint {
        switch self {
        case .blue: .blue
        case .red: .red
        }
    }
}

extension Tone {
    /// The color of a tag.
    public var paint: Paint {
        switch self {
        case .good: .green
        case .neutral: .softInk
        case .bad: .red
        }
    }
}
