package app.fourinarow.ui.theme

import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp

/** The few styles of type that the game uses. */
object Type {
    private val serif = TextStyle(fontFamily = FontFamily.Serif, fontWeight = FontWeight.SemiBold, lineHeight = 1.25.em)

    val largeTitle: TextStyle = serif.copy(fontSize = 26.sp)
    val title: TextStyle = serif.copy(fontSize = 22.sp)
    val heading: TextStyle = serif.copy(fontSize = 18.sp)
    val score: TextStyle = serif.copy(fontSize = 26.sp)
    val largeScore: TextStyle = serif.copy(fontSize = 36.sp)
    val body: TextStyle = TextStyle(fontSize = 16.sp, lineHeight = 1.45.em)
    val detail: TextStyle = TextStyle(fontSize = 14.sp, lineHeight = 1.35.em)
    val label: TextStyle = TextStyle(fontSize = 15.sp, fontWeight = FontWeight.Medium, lineHeight = 1.25.em)
    val small: TextStyle = label.copy(fontSize = 13.sp)
    val code: TextStyle = TextStyle(fontSize = 18.sp, fontFamily = FontFamily.Monospace, lineHeight = 1.35.em)
}

/** Dresses Material's switches, sheets, fields and dialogs in ink and paper. */
@Composable
fun PaperTheme(content: @Composable () -> Unit) {
    val colors = with(palette) {
        lightColorScheme(
            primary = blue,
            onPrimary = card,
            primaryContainer = card,
            background = paper,
            onBackground = ink,
            surface = paper,
            onSurface = ink,
            onSurfaceVariant = softInk,
            surfaceTint = Color.Transparent,
            surfaceContainerLow = paper,
            surfaceContainerHigh = card,
            surfaceContainerHighest = paper,
            secondaryContainer = rule,
            outline = softInk,
            outlineVariant = rule,
            error = red,
        )
    }
    val typography = Typography(headlineSmall = Type.title, bodyLarge = Type.body, bodyMedium = Type.body)
    MaterialTheme(colors, typography = typography) {
        CompositionLocalProvider(LocalContentColor provides palette.ink, content)
    }
}
