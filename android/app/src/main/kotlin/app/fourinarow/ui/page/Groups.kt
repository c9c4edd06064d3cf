package app.fourinarow.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.itemsIndexed
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Item
import app.fourinarow.core.ItemGroup
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

/** A card of rows or, if there is only something to read, text set straight on the paper. */
fun LazyListScope.itemGroup(group: ItemGroup, isFirst: Boolean) {
    val isProse = group.items.all { it is Item.Paragraph || it is Item.Diagram }
    val margin = Modifier.readingWidth().padding(horizontal = 24.dp)
    item {
        Column {
            Spacer(Modifier.height(if (isFirst) 6.dp else 18.dp))
            group.heading?.let {
                Text(
                    it,
                    margin.padding(bottom = if (isProse) 0.dp else 8.dp).semantics {
                        heading()
                    },
                    style = Type.heading,
                )
            }
        }
    }
    itemsIndexed(group.items) { index, item ->
        if (isProse) {
            ItemRow(item, margin.padding(vertical = 6.dp))
        } else {
            CardSlice(isFirst = index == 0, isLast = index == group.items.lastIndex) {
                ItemRow(item, Modifier.padding(16.dp, 12.dp))
            }
        }
    }
    group.footnote?.let { item { Text(it, margin.padding(top = 8.dp), palette.softInk, style = Type.detail) } }
}

/** One row's part of a card, so that a long list need not be built whole. Its top edge is the divider. */
@Composable
private fun CardSlice(isFirst: Boolean, isLast: Boolean, content: @Composable () -> Unit) {
    fun shape(radius: Int): RoundedCornerShape {
        val (top, bottom) = listOf(isFirst, isLast).map { if (it) radius.dp else 0.dp }
        return RoundedCornerShape(top, top, bottom, bottom)
    }
    val edges = Modifier.readingWidth().padding(horizontal = 16.dp).background(palette.rule, shape(18))
    Box(edges.padding(1.dp, 1.dp, 1.dp, if (isLast) 1.dp else 0.dp).clip(shape(17)).background(palette.card)) {
        content()
    }
}
