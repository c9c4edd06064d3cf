package app.fourinarow.ui.page

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Glyph
import app.fourinarow.core.Notice
import app.fourinarow.core.Page
import app.fourinarow.ui.parts.ActionRow
import app.fourinarow.ui.parts.NoticeBanner
import app.fourinarow.ui.parts.Tool
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

/** A page that fills the screen. */
@Composable
fun PageScreen(page: Page, notice: Notice?, modifier: Modifier = Modifier) {
    Column(modifier.imePadding()) {
        Row(
            Modifier.readingWidth().padding(4.dp).heightIn(min = 56.dp),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            Tool(page.back, glyph = page.back.glyph ?: Glyph.BACK)
            PageTitle(page, Modifier.padding(horizontal = 8.dp))
        }
        PageBody(page, notice, fillsHeight = true)
    }
}

@Composable
fun PageTitle(page: Page, modifier: Modifier = Modifier) {
    Text(page.title, modifier.semantics { heading() }, style = Type.title)
}

/** The groups, which scroll, and the actions, which stay. A rule shows at an edge that hides more. */
@Composable
fun ColumnScope.PageBody(page: Page, notice: Notice?, fillsHeight: Boolean) {
    val list = rememberLazyListState()
    HorizontalDivider(color = if (list.canScrollBackward) palette.rule else Color.Transparent)
    LazyColumn(Modifier.weight(1f, fillsHeight), list, PaddingValues(bottom = 16.dp)) {
        page.groups.forEachIndexed { index, group -> itemGroup(group, isFirst = index == 0) }
    }
    notice?.let { NoticeBanner(it, Modifier.padding(4.dp)) }
    if (page.actions.isNotEmpty()) {
        HorizontalDivider(color = if (list.canScrollForward) palette.rule else Color.Transparent)
        Box(Modifier.readingWidth().padding(16.dp, 10.dp)) { ActionRow(page.actions) }
    }
}

/** Centered, and no wider than is comfortable to read. */
fun Modifier.readingWidth(): Modifier = fillMaxWidth().wrapContentWidth().widthIn(max = 600.dp).fillMaxWidth()
