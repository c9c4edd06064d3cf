package app.fourinarow.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.error
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.dp
import app.fourinarow.core.Event
import app.fourinarow.core.InputField
import app.fourinarow.ui.LocalShell
import app.fourinarow.ui.parts.Pill
import app.fourinarow.ui.theme.Type
import app.fourinarow.ui.theme.palette

@Composable
fun InputRow(field: InputField, modifier: Modifier = Modifier) {
    val shell = LocalShell.current
    // What is being typed rules until the focus leaves, so that the core's tidying never moves the cursor.
    var typed by remember(field.id) { mutableStateOf<String?>(null) }
    Column(modifier, Arrangement.spacedBy(8.dp)) {
        Text(field.label, Modifier.clearAndSetSemantics {}, style = Type.body)
        Row(horizontalArrangement = Arrangement.spacedBy(8.dp), verticalAlignment = Alignment.CenterVertically) {
            OutlinedTextField(
                value = typed ?: field.text,
                onValueChange = {
                    typed = it
                    shell.send(Event.Edit(field.id, it))
                },
                modifier = Modifier.weight(1f).onFocusChanged { if (!it.isFocused) typed = null }.semantics {
                    contentDescription = field.label
                    field.problem?.let { this.error(it) }
                },
                placeholder = { Text(field.placeholder) },
                isError = field.problem != null,
                keyboardOptions = KeyboardOptions(
                    capitalization = if (field.isName) KeyboardCapitalization.Words else KeyboardCapitalization.None,
                    autoCorrectEnabled = false,
                    keyboardType = if (field.isName) KeyboardType.Text else KeyboardType.Uri,
                    imeAction = if (field.submit == null) ImeAction.Done else ImeAction.Go,
                ),
                keyboardActions = KeyboardActions(onGo = { field.submit?.let(shell::press) }),
                singleLine = true,
                shape = RoundedCornerShape(14.dp),
            )
            field.submit?.let { Pill(it) }
        }
        field.problem?.let { Text(it, color = palette.red, style = Type.detail) }
    }
}
