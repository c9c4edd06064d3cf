package app.fourinarow.rig

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.view.WindowManager
import android.view.inspector.WindowInspector
import androidx.compose.ui.geometry.Offset
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File

/** Every window, from the back, as the system would put them together. */
fun AppTest.screenshot(): Bitmap {
    val decor = activity.window.decorView
    val picture = Bitmap.createBitmap(decor.width, decor.height, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(picture)
    for (window in WindowInspector.getGlobalWindowViews()) {
        val layout = window.layoutParams as WindowManager.LayoutParams
        if (layout.flags and WindowManager.LayoutParams.FLAG_DIM_BEHIND != 0) {
            canvas.drawColor(Color.argb(layout.dimAmount, 0f, 0f, 0f))
        }
        canvas.save()
        canvas.translate((decor.width - window.width) / 2f, (decor.height - window.height) / 2f)
        window.draw(canvas)
        canvas.restore()
    }
    return picture
}

/** Saves a screenshot, with room left for a phone's status bar and gesture bar. */
fun AppTest.photograph(name: String) {
    val density = activity.resources.displayMetrics.density
    val bars = Insets.of(0, (24 * density).toInt(), 0, (20 * density).toInt())
    val insets = WindowInsetsCompat.Builder().setInsets(WindowInsetsCompat.Type.systemBars(), bars).build()
    ViewCompat.dispatchApplyWindowInsets(activity.window.decorView, insets)
    settle()
    screenshot().saveAs(name)
}

fun Bitmap.saveAs(name: String) {
    val file = File("build/screenshots/$name.png").apply { parentFile?.mkdirs() }
    file.outputStream().use { compress(Bitmap.CompressFormat.PNG, 100, it) }
}

/** A point of the grid in the window, given in cells from the center of one. */
fun AppTest.pointIn(column: Int, row: Int, right: Float = 0f, down: Float = 0f): Offset {
    val bounds = column(column).fetchSemanticsNode().boundsInWindow
    val cellsAbove = screen.board.rowLabels.size - row
    return bounds.topLeft + Offset(0.5f + right, cellsAbove + 0.5f + down) * bounds.width
}

fun Bitmap.colorAt(point: Offset): Int = getPixel(point.x.toInt(), point.y.toInt())
