package app.fourinarow

import android.view.KeyEvent.KEYCODE_4
import android.view.KeyEvent.KEYCODE_DPAD_LEFT
import android.view.KeyEvent.KEYCODE_DPAD_RIGHT
import android.view.KeyEvent.KEYCODE_ENTER
import android.view.KeyEvent.KEYCODE_ESCAPE
import android.view.KeyEvent.KEYCODE_SPACE
import android.view.KeyEvent.KEYCODE_U
import android.view.KeyEvent.META_CTRL_ON
import androidx.test.platform.app.InstrumentationRegistry
import app.fourinarow.rig.AppTest
import app.fourinarow.rig.Keyboard
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test

class KeyboardTest : AppTest() {
    private val keyboard = Keyboard(this)

    @Before
    fun open() {
        InstrumentationRegistry.getInstrumentation().setInTouchMode(false)
        launch()
        hands = keyboard
    }

    @Test
    fun `a whole game is played, and the next begun, by keys alone`() {
        playCarelessly()
        press("Play again")
        assertEquals(0, pieces)
        play("4")
        assertEquals(2, pieces)
    }

    @Test
    fun `arrows aim, Enter and Space drop, and U undoes`() {
        keyboard.type(KEYCODE_DPAD_RIGHT)
        val first = checkNotNull(screen.board.aimed)
        keyboard.type(KEYCODE_DPAD_LEFT, KEYCODE_DPAD_LEFT, KEYCODE_ENTER)
        assertEquals(1, screen.board.columns[first - 3].pieces.size)
        pass(1500)
        keyboard.type(KEYCODE_DPAD_RIGHT, KEYCODE_SPACE)
        pass(1500)
        assertEquals(4, pieces)
        keyboard.type(KEYCODE_U)
        assertEquals(2, pieces)
    }

    @Test
    fun `a held digit or one with Control plays nothing`() {
        keyboard.type(KEYCODE_4, repeats = 1)
        keyboard.type(KEYCODE_4, meta = META_CTRL_ON)
        assertEquals(0, pieces)
    }

    @Test
    fun `Escape leaves the menu, and the keys are back at the board`() {
        press("Menu")
        assertShows("Settings")
        keyboard.type(KEYCODE_ESCAPE, KEYCODE_4)
        assertEquals("0001000", heights)
    }

    @Test
    fun `the keys still play after Undo has turned itself off`() {
        play("4")
        press("Undo")
        assertEquals(0, pieces)
        pass(1500)
        keyboard.type(KEYCODE_4)
        assertEquals("0001000", heights)
    }
}
