package app.fourinarow.ui.parts

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Action
import app.fourinarow.core.Emphasis
import app.fourinarow.core.Glyph
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.theme.GlyphIcon
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

val PillShape: Shape = RoundedCornerShape(26.dp)

/** A button with its glyph beside its words or, when [tight], above them. */
@Composable
fun Pill(action: Action, modifier: Modifier = Modifier, tight: Boolean = false) {
    val primary = action.emphasis == Emphasis.PRIMARY
    val color = if (primary) palette.paper else action.color()
    val shape = if (tight) RoundedCornerShape(20.dp) else PillShape
    Box(
        modifier
            .sizeIn(minWidth = 48.dp, minHeight = 52.dp)
            .dimUnless(action.enabled)
            .focusRing(shape)
            .clip(shape)
            .background(if (primary) palette.ink else palette.card)
            .border(1.dp, if (primary) palette.ink else palette.rule, shape)
            .presses(action)
            .padding(horizontal = if (tight) 6.dp else 12.dp, vertical = 6.dp),
        Alignment.Center,
    ) {
        if (tight) {
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                action.glyph?.let { GlyphIcon(it, Modifier.size(22.dp), color) }
                Text(action.label, color = color, style = Type.small, textAlign = TextAlign.Center)
            }
        } else {
            Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = Alignment.CenterVertically) {
                action.glyph?.let { GlyphIcon(it, Modifier.size(20.dp), color) }
                Text(action.label, color = color, style = Type.label, textAlign = TextAlign.Center)
            }
        }
    }
}

/** A button that is only a glyph, or its words if it has none. */
@Composable
fun Tool(action: Action, modifier: Modifier = Modifier, glyph: Glyph? = action.glyph) {
    if (glyph == null) return Pill(action, modifier)
    val button = modifier.size(48.dp).dimUnless(action.enabled).focusRing(CircleShape).clip(CircleShape)
    Box(button.presses(action).semantics { contentDescription = action.label }, Alignment.Center) {
        GlyphIcon(glyph, tint = action.color())
    }
}

@Composable
fun Action.color(): Color = if (emphasis == Emphasis.DESTRUCTIVE) palette.red else palette.ink

@Composable
fun Modifier.presses(action: Action): Modifier {
    val shell = LocalShell.current
    return clickable(action.enabled, role = Role.Button) { shell.press(action) }
}

fun Modifier.dimUnless(enabled: Boolean): Modifier = alpha(if (enabled) 1f else 0.42f)

/** Shows where the keyboard is. It goes before whatever takes the focus. */
@Composable
fun Modifier.focusRing(shape: Shape): Modifier {
    var focused by remember { mutableStateOf(false) }
    val ring = if (focused) Modifier.border(3.dp, palette.blue, shape) else Modifier
    return then(ring).onFocusChanged { focused = it.isFocused }
}
