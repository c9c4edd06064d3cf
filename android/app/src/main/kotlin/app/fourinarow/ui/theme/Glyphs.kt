package app.fourinarow.ui.theme

import androidx.compose.material3.Icon
import androidx.compose.material3.LocalContentColor
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Glyph

/** A glyph, drawn with the same round pen as the rest. The words beside it name it. */
@Composable
fun GlyphIcon(glyph: Glyph, modifier: Modifier = Modifier, tint: Color = LocalContentColor.current) {
    val image = remember(glyph) {
        ImageVector.Builder(glyph.name, 24.dp, 24.dp, 24f, 24f, autoMirror = glyph == Glyph.BACK).addPath(
            pathData = addPathNodes(strokes(glyph)),
            stroke = SolidColor(Color.Black),
            strokeLineWidth = 1.8f,
            strokeLineCap = StrokeCap.Round,
            strokeLineJoin = StrokeJoin.Round,
        ).build()
    }
    Icon(image, contentDescription = null, modifier, tint)
}

private fun circle(x: Number, y: Number, radius: Double) =
    "M$x $y m${-radius} 0 a$radius $radius 0 1 0 ${2 * radius} 0 a$radius $radius 0 1 0 ${-2 * radius} 0"

private fun strokes(glyph: Glyph): String = when (glyph) {
    Glyph.BACK -> "M20 12H4.5M11 5.5L4.5 12l6.5 6.5"

    Glyph.BOOK -> "M12 7C10 5 6.5 4.7 3 5.3v13c3.5-.6 7-.3 9 1.7c2-2 5.5-2.3 9-1.7v-13C17.5 4.7 14 5 12 7v13"

    Glyph.BULB -> "M9 17c0-3-3.3-3.8-3.3-7.7a6.3 6.3 0 0 1 12.6 0C18.3 13.2 15 14 15 17zM10 20.7h4"

    Glyph.CHECK -> "M4.5 12.5l5 5L19.5 7"

    Glyph.CHART -> "M4 4v16h16.5M8 15l3.5-5l3.5 3l4.5-6.5"

    Glyph.CLOSE -> "M6 6l12 12M18 6L6 18"

    Glyph.COPY -> "M10.5 8.5h8l1.5 1.5v9l-1.5 1.5h-8L9 19v-9zM5.5 15.5L4 14V5l1.5-1.5h8L15 5"

    Glyph.FLAG -> "M5.5 21V4c5-2.5 8 2.5 13.5 0v10c-5.5 2.5-8.5-2.5-13.5 0"

    Glyph.GEAR ->
        "M10.3 3h3.4l.6 2.6l2.1 1.2l2.5-.8l1.8 3l-2 1.8v2.4l2 1.8l-1.8 3l-2.5-.8l-2.1 1.2l-.6 2.6h-3.4" +
            "l-.6-2.6l-2.1-1.2l-2.5 .8l-1.8-3l2-1.8v-2.4l-2-1.8l1.8-3l2.5 .8l2.1-1.2z" + circle(12, 12, 2.6)

    Glyph.HISTORY -> "M3.8 14.2A8.5 8.5 0 1 0 4.3 8.4M3.7 4.2v4.5h4.5M12 7.5V12l3 2"

    Glyph.LOCK -> "M6.5 10.5h11L19 12v7l-1.5 1.5h-11L5 19v-7zM8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2"

    Glyph.MENU -> "M4 7h16M4 12h16M4 17h16"

    Glyph.NEXT -> "M9.5 5.5L16 12l-6.5 6.5"

    Glyph.PEOPLE -> circle(9, 8, 3.3) +
        "M2.8 20a6.2 5.5 0 0 1 12.4 0M16 4.9a3.3 3.3 0 0 1 0 6.2M18 15c2 .9 3.2 2.7 3.2 5"

    Glyph.PLAY -> "M7.5 4.8L19 12L7.5 19.2z"

    Glyph.PLUS -> "M12 5v14M5 12h14"

    Glyph.PREVIOUS -> "M14.5 5.5L8 12l6.5 6.5"

    Glyph.PUZZLE -> "M4 7.5h4.5a2.6 2.6 0 1 1 4 0H17V12a2.6 2.6 0 1 1 0 4v4.5H4V16a2.3 2.3 0 1 0 0-4z"

    Glyph.REPEAT -> "M19.7 14.2A8 8 0 1 1 19.3 8.7M20 4.3v4.6h-4.6"

    Glyph.SHARE -> circle(6, 12, 2.5) + circle(17.5, 5.7, 2.5) + circle(17.5, 18.3, 2.5) +
        "M8.3 10.7l7-3.8M8.3 13.3l7 3.8"

    Glyph.SMILE -> circle(12, 12, 8.7) + "M8.3 14.2c1.8 2.7 5.6 2.7 7.4 0M9.2 9.3v.8M14.8 9.3v.8"

    Glyph.TRASH -> "M4 7h16M9 7V4h6v3M6 7l1 13.5h10L18 7M10 11v5.5M14 11v5.5"

    Glyph.UNDO -> "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.3 5.3 0 0 1 0 10.6H9"
}
