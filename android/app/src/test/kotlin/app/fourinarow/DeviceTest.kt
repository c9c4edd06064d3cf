package app.fourinarow

import android.animation.ValueAnimator
import android.media.AudioManager
import android.media.SoundPool
import android.view.HapticFeedbackConstants
import app.fourinarow.rig.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowSoundPool
import org.robolectric.util.ReflectionHelpers
import org.robolectric.util.ReflectionHelpers.ClassParameter

class DeviceTest : AppTest() {
    @Implements(SoundPool::class)
    class Speaker : ShadowSoundPool() {
        @Implementation
        override fun _play(
            id: Int,
            left: Float,
            right: Float,
            priority: Int,
            loop: Int,
            rate: Float,
            player: Int,
        ): Int = ++played

        companion object {
            var played: Int = 0
        }
    }

    @Test
    @Config(shadows = [Speaker::class])
    fun `a piece is heard to land, but not on a silenced phone, and music plays on`() {
        val audio = app.getSystemService(AudioManager::class.java)
        launch()
        setUp("Two players")
        Speaker.played = 0
        play("4")
        assertEquals(1, Speaker.played)
        audio.ringerMode = AudioManager.RINGER_MODE_VIBRATE
        play("4")
        assertEquals(1, Speaker.played)
        assertNull(shadowOf(audio).lastAudioFocusRequest)
    }

    @Test
    fun `a landing and a win are felt`() {
        launch()
        setUp("Two players")
        play("121212")
        val window = shadowOf(activity.window.decorView)
        assertEquals(HapticFeedbackConstants.VIRTUAL_KEY, window.lastHapticFeedbackPerformed())
        play("1")
        assertEquals(HapticFeedbackConstants.CONFIRM, window.lastHapticFeedbackPerformed())
    }

    @Test
    fun `with animations turned off a piece is simply there`() {
        launch()
        hands.drop(4)
        assertNotNull(screen.board.fall)
        try {
            setAnimationScale(0f)
            killAndRelaunch()
            pass(1500)
            hands.drop(4)
            assertEquals(3, pieces)
            assertNull(screen.board.fall)
        } finally {
            setAnimationScale(1f)
        }
    }

    private fun setAnimationScale(scale: Float): Unit? = ReflectionHelpers.callStaticMethod(
        ValueAnimator::class.java,
        "setDurationScale",
        ClassParameter.from(Float::class.java, scale),
    )
}
