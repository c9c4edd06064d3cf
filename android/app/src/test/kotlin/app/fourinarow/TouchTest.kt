package app.fourinarow

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.click
import androidx.compose.ui.test.performMouseInput
import androidx.compose.ui.test.performTouchInput
import app.fourinarow.core.Spot
import app.fourinarow.rig.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Before
import org.junit.Test

class TouchTest : AppTest() {
    @Before
    fun seatTwoPeople() {
        launch()
        setUp("Two players")
    }

    @Test
    fun `a bouncing double tap drops one piece`() {
        touch(4) {
            click()
            click()
        }
        assertEquals("0001000", heights)
    }

    @Test
    fun `of two fingers only the first counts, however long the second stays`() {
        touch(2) {
            down(0, center)
            down(1, center + Offset(3f * width, 0f))
            up(0)
        }
        pass(1000)
        touch(2) { up(1) }
        assertEquals("0100000", heights)
    }

    @Test
    fun `the piece drops where the finger lifts`() {
        touch(2) { down(center) }
        assertEquals(Spot(2, 1), screen.board.preview?.spot)
        touch(2) { moveBy(Offset(3f * width, 40f)) }
        assertEquals(Spot(5, 1), screen.board.preview?.spot)
        assertEquals(0, pieces)
        touch(2) { up() }
        assertEquals("0000100", heights)
        assertNull(screen.board.preview)
    }

    @Test
    fun `lifting off the board plays nothing`() {
        touch(3) {
            down(center)
            moveTo(topCenter - Offset(0f, 30f))
            up()
        }
        assertEquals(0, pieces)
        assertNull(screen.board.preview)
    }

    @Test
    fun `a touch that the system cancels plays nothing`() {
        touch(3) {
            down(center)
            cancel()
        }
        assertEquals(0, pieces)
        assertNull(screen.board.preview)
        play("3")
        assertEquals("0010000", heights)
    }

    @Test
    fun `the number under a column plays it too`() {
        touch(7) { click(bottomCenter - Offset(0f, 4f)) }
        assertEquals("0000001", heights)
    }

    @Test
    fun `a tap on a full column keeps the turn`() {
        play("4444444")
        assertEquals("0006000", heights)
        assertShows("Blue’s turn")
        column(4).assertIsNotEnabled()
    }

    @OptIn(ExperimentalTestApi::class)
    @Test
    fun `a mouse shows the preview as it hovers, and again after a click`() {
        column(6).performMouseInput { enter(center) }
        assertEquals(Spot(6, 1), screen.board.preview?.spot)
        column(6).performMouseInput { click() }
        settle()
        assertEquals(Spot(6, 2), screen.board.preview?.spot)
        column(6).performMouseInput { moveTo(topCenter - Offset(0f, 30f)) }
        assertNull(screen.board.preview)
    }

    private fun touch(number: Int, gesture: TouchInjectionScope.() -> Unit) {
        column(number).performTouchInput(gesture)
        settle()
    }
}
