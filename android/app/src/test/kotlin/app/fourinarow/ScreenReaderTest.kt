package app.fourinarow

import androidx.compose.ui.test.assertContentDescriptionEquals
import androidx.compose.ui.test.onNodeWithContentDescription
import app.fourinarow.rig.AppTest
import app.fourinarow.rig.ScreenReader
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test

class ScreenReaderTest : AppTest() {
    private lateinit var reader: ScreenReader

    @Before
    fun seatTwoPeople() {
        reader = ScreenReader(this)
        hands = reader
        launch()
        setUp("Two players")
    }

    @Test
    fun `a whole game is played by accessibility actions, and each move is announced once`() {
        val earlier = announcements.size
        play("121212")
        controller.recreate()
        settle()
        play("1")
        val heard = announcements.drop(earlier)
        assertEquals(7, heard.size)
        assertEquals("Blue played column 1, row 1. Red’s turn.", heard.first())
        assertEquals("Blue played column 1, row 4. Blue wins! 4 up column 1, rows 1 to 4.", heard.last())
        press("Play again")
        assertEquals(0, pieces)
    }

    @Test
    fun `a column reads its pieces from the bottom, and any row can be read out`() {
        play("445")
        column(4).assertContentDescriptionEquals("Column 4, from the bottom: Blue, Red. Next piece lands in row 3.")
        for (row in listOf("Row 1, from the left: empty, empty, empty, Blue, Blue, empty, empty.", "Row 6, empty.")) {
            val spoken = reader.read(compose.onNodeWithContentDescription(row))
            assertTrue(spoken.isVisibleToUser && spoken.isScreenReaderFocusable)
        }
    }
}
