package app.fourinarow.ui.theme

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.Immutable
import androidx.compose.ui.graphics.Color
import app.fourinarow.core.Ink
import app.fourinarow.core.Tone

/** The colors of `docs/look.md`. */
@Immutable
class Palette(
    val paper: Color,
    val card: Color,
    val ink: Color,
    val softInk: Color,
    val rule: Color,
    val blue: Color,
    val red: Color,
    val green: Color,
    val highlighter: Color,
) {
    fun of(side: Ink): Color = when (side) {
        Ink.BLUE -> blue
        Ink.RED -> red
    }

    fun of(tone: Tone): Color = when (tone) {
        Tone.GOOD -> green
        Tone.NEUTRAL -> softInk
        Tone.BAD -> red
    }
}

val Light: Palette = Palette(
    paper = Color(0xFFF7F1E5),
    card = Color(0xFFFFFCF5),
    ink = Color(0xFF23262E),
    softInk = Color(0xFF5F5B54),
    rule = Color(0xFFCFC5B1),
    blue = Color(0xFF1F4FBF),
    red = Color(0xFFC7331F),
    green = Color(0xFF1E6B43),
    highlighter = Color(0xFFF6DF8B),
)

val Dark: Palette = Palette(
    paper = Color(0xFF171C24),
    card = Color(0xFF222935),
    ink = Color(0xFFF1EBDD),
    softInk = Color(0xFFAEB4BF),
    rule = Color(0xFF3E4859),
    blue = Color(0xFF6FA0FF),
    red = Color(0xFFFF7D66),
    green = Color(0xFF6FD39B),
    highlighter = Color(0xFF5A4D1E),
)

val palette: Palette
    @Composable get() = if (isSystemInDarkTheme()) Dark else Light
