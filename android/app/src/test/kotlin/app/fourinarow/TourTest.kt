package app.fourinarow

import android.content.ClipboardManager
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.text.TextLayoutResult
import app.fourinarow.core.Event
import app.fourinarow.core.Screen
import app.fourinarow.rig.AppTest
import app.fourinarow.rig.Relay
import app.fourinarow.rig.exists
import app.fourinarow.rig.named
import app.fourinarow.rig.photograph
import app.fourinarow.rig.reach
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.RuntimeEnvironment

/** Visits every screen on one kind of device, checks it, and leaves its picture in `build/screenshots`. */
@RunWith(ParameterizedRobolectricTestRunner::class)
class TourTest(private val device: String, private val qualifiers: String, private val textScale: Float) : AppTest() {
    private val faults = mutableSetOf<String>()
    private var visits = 0

    @get:Rule
    val relay: Relay = Relay(this)

    @Test
    fun `no words are cut off and no control is too small`() {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(textScale)
        relay.start()
        launch()
        tourTheBoard()
        tourTheMenu()
        tourARoom()
        assertEquals(emptySet<String>(), faults)
    }

    private fun tourTheBoard() {
        look("first")
        press("Computer · Easy")
        look("setup")
        press("Two players", "Start")
        play("4453344525")
        column(3).performTouchInput { down(center) }
        look("aiming")
        column(3).performTouchInput { cancel() }
        press("Hint")
        look("hint")
        press("New game")
        look("prompt")
        press("Start new game")
        play("4545435672634")
        look("won")
        press("Two players")
        for ((color, name) in listOf("Blue" to "Maximiliana", "Red" to "Grandpa Joe")) {
            reach(named("Name for $color") and hasSetTextAction()).performTextInput(name)
        }
        press("Five in a row", "Swap colors", "Timed turns")
        look("variants")
        press("Start")
        play("555555463")
        look("five")
        play("9291")
        press("Review")
        look("review")
        press("Share this game")
        look("share")
        goBack(2)
    }

    private fun tourTheMenu() {
        press("Menu")
        look("menu")
        visit("Puzzles", "First steps")
        visit("Past games", "Review a shared game")
        visit("Strategy guide", "Mind the cell above")
        visit("Scores")
        visit("How to play")
        visit("Settings", "Privacy")
    }

    private fun tourARoom() {
        press("Friend online")
        look("online")
        press("Get a link")
        await("the lobby") { exists(named("Copy link")) }
        press("Copy link")
        look("lobby")
        val link = app.getSystemService(ClipboardManager::class.java).primaryClip?.getItemAt(0)?.text
        relay.friend("join", "$link")
        await("the friend") { update.screens.last() is Screen.Play }
        look("room")
        press("React")
        look("react")
    }

    private fun visit(vararg pages: String) {
        for (page in pages) {
            press(page)
            look(page.lowercase().replace(' ', '-'))
        }
        goBack(pages.size)
    }

    private fun goBack(times: Int) = repeat(times) {
        app.game.send(Event.Back)
        settle()
    }

    private fun look(name: String) {
        val density = activity.resources.displayMetrics.density
        photograph("$device/%02d-$name".format(++visits))

        val texts = SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult) and !hasSetTextAction()
        for (node in compose.onAllNodes(texts, useUnmergedTree = true).fetchSemanticsNodes()) {
            val layouts = mutableListOf<TextLayoutResult>()
            node.config[SemanticsActions.GetTextLayoutResult].action?.invoke(layouts)
            layouts.filter(::isCutOff).forEach { faults += "$name cuts off \"${it.layoutInput.text}\"" }
        }
        // A column is as wide as the screen allows, which may be less.
        val controls = hasClickAction() and !hasContentDescription("Column ", substring = true)
        for (node in compose.onAllNodes(controls).fetchSemanticsNodes()) {
            val label = node.config.getOrNull(SemanticsProperties.Text)
            if (minOf(node.size.width, node.size.height) + 1 < 48 * density) faults += "$name has a small $label"
        }
    }

    private fun isCutOff(layout: TextLayoutResult): Boolean {
        val text = layout.layoutInput.text
        val isLink = "://" in text
        val breaksAWord = (1 until layout.lineCount).map(layout::getLineStart).any {
            text[it - 1].isLetter() && text[it].isLetter()
        }
        return layout.didOverflowHeight || (breaksAWord && !isLink)
    }

    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun devices(): List<Array<Any>> {
            val usual = listOf<Array<Any>>(
                arrayOf("phone", "w393dp-h852dp-port-notnight-xhdpi", 1f),
                arrayOf("small-large-text-dark", "w320dp-h568dp-port-night-hdpi", 2f),
                arrayOf("landscape-dark", "w852dp-h393dp-land-night-hdpi", 1f),
            )
            val others = listOf<Array<Any>>(
                arrayOf("phone-dark", "w393dp-h852dp-port-night-xhdpi", 1f),
                arrayOf("small", "w320dp-h568dp-port-notnight-hdpi", 1f),
                arrayOf("large-text", "w393dp-h852dp-port-notnight-hdpi", 2f),
                arrayOf("landscape-large-text", "w720dp-h360dp-land-notnight-hdpi", 2f),
                arrayOf("tablet", "w800dp-h1280dp-port-notnight-mdpi", 1f),
                arrayOf("tablet-landscape-dark", "w1280dp-h800dp-land-night-mdpi", 1f),
            )
            return if (System.getProperty("four.allScreenshots").toBoolean()) usual + others else usual
        }
    }
}
