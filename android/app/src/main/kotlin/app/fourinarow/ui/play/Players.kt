package app.fourinarow.ui.play

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.animateColorAsState
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInVertically
import androidx.compose.animation.slideOutVertically
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.fourinarow.core.PlayerCard
import app.fourinarow.ui.board.PieceIcon
import app.fourinarow.ui.parts.textWidths
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

private val rollUp get() = slideInVertically { it } + fadeIn() togetherWith slideOutVertically { -it } + fadeOut()

/** Two cards with the standing between them. Where that would break a name, the standing goes below. */
@Composable
fun Players(players: List<PlayerCard>, standing: String?, roomy: Boolean) {
    if (players.isEmpty()) return
    BoxWithConstraints(Modifier.padding(12.dp, 4.dp)) {
        val word = textWidths(players.flatMap { it.name.split(' ') }, Type.label).max()
        val card = word + textWidths(players.map { it.score }, Type.score).max() + 62.dp
        val between = textWidths(standing.orEmpty().split(' '), Type.small).max().coerceAtLeast(48.dp)
        val stacked = roomy || card * 2 + 8.dp > maxWidth
        val fitsBetween = (if (stacked) word + 24.dp else card) * 2 + between + 16.dp <= maxWidth
        Column(verticalArrangement = Arrangement.spacedBy(4.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
                players.forEachIndexed { index, player ->
                    if (index > 0 && standing != null && fitsBetween) Standing(standing, Modifier.width(between))
                    Card(player, stacked, roomy, Modifier.weight(1f).fillMaxHeight())
                }
            }
            if (standing != null && !fitsBetween) Standing(standing)
        }
    }
}

@Composable
private fun Standing(text: String, modifier: Modifier = Modifier) {
    Text(text, modifier, palette.softInk, textAlign = TextAlign.Center, style = Type.small)
}

@Composable
private fun Card(player: PlayerCard, stacked: Boolean, roomy: Boolean, modifier: Modifier = Modifier) {
    val shape = RoundedCornerShape(18.dp)
    val face by animateColorAsState(if (player.active) palette.card else palette.paper)
    val outline by animateColorAsState(if (player.active) palette.of(player.ink) else palette.rule)
    Column(
        modifier
            .clearAndSetSemantics { contentDescription = player.label }
            .background(face, shape)
            .border(if (player.active) 2.dp else 1.dp, outline, shape)
            .heightIn(min = 56.dp)
            .padding(10.dp, if (roomy) 10.dp else 6.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        Row(Modifier, Arrangement.spacedBy(if (stacked) 12.dp else 7.dp), Alignment.CenterVertically) {
            PieceIcon(player.ink, if (roomy) 36.dp else 26.dp)
            if (!stacked) Name(player, TextAlign.Start, Modifier.weight(1f))
            AnimatedContent(player.score, transitionSpec = { rollUp }) {
                Text(it, style = if (roomy) Type.largeScore else Type.score)
            }
        }
        if (stacked) Name(player, TextAlign.Center)
    }
}

@Composable
private fun Name(player: PlayerCard, alignment: TextAlign, modifier: Modifier = Modifier) {
    // One long word shrinks, where several would wrap.
    val shrinking = TextAutoSize.StepBased(with(LocalDensity.current) { 8.dp.toSp() }, Type.label.fontSize)
    val lines = if (' ' in player.name) 2 else 1
    val row = Modifier.fillMaxWidth()
    Column(modifier) {
        Text(player.name, row, autoSize = shrinking, textAlign = alignment, maxLines = lines, style = Type.label)
        player.note?.let { Text(it, row, palette.softInk, textAlign = alignment, style = Type.small) }
    }
}
