package app.fourinarow

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.drawable.AdaptiveIconDrawable
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.toArgb
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.onNodeWithText
import androidx.core.graphics.ColorUtils.calculateContrast
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import app.fourinarow.rig.AppTest
import app.fourinarow.rig.colorAt
import app.fourinarow.rig.pointIn
import app.fourinarow.rig.saveAs
import app.fourinarow.rig.screenshot
import app.fourinarow.ui.theme.Dark
import app.fourinarow.ui.theme.Light
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.annotation.Config

class PixelsTest : AppTest() {
    @Before
    fun seatTwoPeople() {
        launch()
        setUp("Two players")
    }

    @Test
    fun `a piece falls from the top before it rests`() {
        val top = pointIn(4, 6, down = -0.4f)
        val rest = pointIn(4, 1, right = 0.3f)
        compose.mainClock.autoAdvance = false
        hands.drop(4)
        val frames = List(16) {
            compose.mainClock.advanceTimeBy(48)
            screenshot().run { colorAt(top) to colorAt(rest) }
        }
        val blue = Light.blue.toArgb()
        assertNotEquals(blue, frames.first().second)
        assertTrue(frames.any { it.first == blue })
        assertEquals(Light.card.toArgb() to blue, frames.last())
    }

    @Test
    fun `the winning line stays in view beside the result, and the board does not move`() {
        val before = column(1).fetchSemanticsNode().boundsInWindow
        play("1212121")
        val picture = screenshot()
        for (row in 1..4) {
            val across = (-25..25).map { picture.colorAt(pointIn(1, row, right = it / 100f)) }
            assertTrue("No pen line in row $row", Light.ink.toArgb() in across)
        }
        assertEquals(before, column(1).fetchSemanticsNode().boundsInWindow)
        assertTrue(compose.onNodeWithText("Blue wins!").fetchSemanticsNode().boundsInWindow.bottom <= before.top)
    }

    @Test
    fun `in grayscale the sides are told apart by their marks`() {
        play("12")
        val picture = screenshot()
        assertTrue(calculateContrast(picture.colorAt(pointIn(1, 1)), picture.colorAt(pointIn(2, 1))) > 3)
    }

    @Test
    fun `text and pieces have their contrast in both themes`() {
        for (colors in listOf(Light, Dark)) {
            val words = with(colors) { listOf(ink, softInk, red, green, blue) }
            val pairs = words.flatMap { listOf(it to colors.paper, it to colors.card) }
            for ((front, back) in pairs + (colors.ink to colors.highlighter)) {
                assertTrue("$front on $back", calculateContrast(front.toArgb(), back.toArgb()) >= 4.5)
            }
        }
    }

    @Test
    fun `nothing is under the status bar or the gesture bar`() = assertClearOf(cutout = Insets.of(0, 110, 0, 0))

    @Test
    @Config(qualifiers = "+land")
    fun `nothing is under a cut-out at the side`() = assertClearOf(cutout = Insets.of(110, 0, 0, 0))

    @Test
    fun `the icon is adaptive and can be themed`() {
        val icon = app.getDrawable(app.applicationInfo.icon) as AdaptiveIconDrawable
        val picture = Bitmap.createBitmap(720, 360, Bitmap.Config.ARGB_8888)
        icon.apply { setBounds(0, 0, 360, 360) }.draw(Canvas(picture))
        checkNotNull(icon.monochrome).apply { setBounds(270, -90, 810, 450) }.draw(Canvas(picture))
        picture.saveAs("icon")
    }

    private fun assertClearOf(cutout: Insets) {
        val insets = WindowInsetsCompat.Builder()
            .setInsets(WindowInsetsCompat.Type.statusBars(), Insets.of(0, 60, 0, 0))
            .setInsets(WindowInsetsCompat.Type.navigationBars(), Insets.of(0, 0, 0, 48))
            .setInsets(WindowInsetsCompat.Type.displayCutout(), cutout)
            .build()
        val window = activity.window.decorView
        val safe = Rect(cutout.left + 0f, maxOf(cutout.top, 60) + 0f, window.width + 0f, window.height - 48f)
        for (page in listOf(null, "Menu")) {
            page?.let { press(it) }
            ViewCompat.dispatchApplyWindowInsets(window, insets)
            for (control in compose.onAllNodes(hasClickAction()).fetchSemanticsNodes()) {
                val bounds = control.boundsInWindow
                assertTrue("$bounds leaves $safe", bounds.isEmpty || bounds.intersect(safe) == bounds)
            }
        }
    }
}
