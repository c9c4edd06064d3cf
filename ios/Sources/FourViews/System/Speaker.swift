import AVFoundation
import FourCore

/// Plays the core's sounds. It is an actor because waking the audio hardware would stall a fall.
actor Speaker {
    private var players: [Cue: AVAudioPlayer] = [:]

    func play(_ cue: Cue) {
        if players.isEmpty {
            // Ambient sound obeys the silent switch, and mixes with the player's music.
            try? AVAudioSession.sharedInstance().setCategory(.ambient)
        }
        guard let player = players[cue] ?? (try? AVAudioPlayer(data: soundWav(cue: cue))) else {
            return
        }
        players[cue] = player
        player.currentTime = 0
        player.play()
    }
}
