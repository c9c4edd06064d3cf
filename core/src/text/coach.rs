//! Hints, coach marks and reviews. A "move" that is counted is one of the winner's own.

messages! {
    hint = "Hint";
    hint_looking = "Looking for a hint…";
    hint_win(column) = "Play column {column}. It wins!";
    hint_block(column, other) = "Play column {column} to block. {other} is about to win there.";
    hint_two_threats(column, one, two, other) =
        "Play column {column}. Then you can win in column {one} or {two}, and {other} can block \
         only one.";
    hint_stacked_threats(column, stack, other) =
        "Play column {column}. {other} has to block in column {stack}, and you win right on top.";
    hint_only_safe(column, other) =
        "Play column {column}. Every other column lets {other} win in the cell above.";
    hint_stops_two_threats(column, at, other) =
        "Play column {column}. It stops {other} from making two threats at once in column {at}.";
    hint_keeps_win(column, count) =
        "Play column {column}. This keeps your win: {count} more move."
        | "Play column {column}. This keeps your win: {count} more moves.";
    hint_keeps_draw(column) = "Play column {column}. This keeps the game even.";
    hint_holds_out(column, other) =
        "Play column {column}. {other} has a way to win, but this holds out the longest.";
    hint_best_guess(column) = "Try column {column}. It looks best, but I can’t see to the end.";

    coach_marks = "Coach marks";
    coach_marks_detail =
        "Shows the cells that each side needs, on odd or even rows. A ! over a column means that \
         it hands over a win.";
    needs_now(color, row) = "{color} can win here, in row {row}.";
    needs_odd(color, row) = "{color} is waiting for row {row}, an odd row.";
    needs_even(color, row) = "{color} is waiting for row {row}, an even row.";
    hands_over(color) = "Playing here lets {color} win.";
    suggested_here = "The best move is here.";
    tag_hands_over = "!";
    tag_odd = "odd";
    tag_even = "even";

    review = "Review";
    review_looking = "Looking at each move…";
    previous_move = "Previous";
    next_move = "Next";
    go_to_key_move = "Go to the key move";
    move_of(number, moves) = "Move {number} of {moves}";
    name_has_won(name) = "{name} won";
    game_so_far = "The game so far";
    graph = "Who was winning";
    graph_deciding = "This is the deciding move.";
    can_win(name, count) = "{name} can win in {count} move." | "{name} can win in {count} moves.";
    can_win_some_time(name) = "{name} can win.";
    game_is_even = "The game is even.";
    nothing_proved = "Who is winning is unknown.";
    not_looked_at = "Still looking.";
    name_played(name, column) = "{name} played column {column}.";
    tags_explained = "W wins, D draws and L loses, in that many moves.";
    tag_win(count) = "W{count}";
    tag_draw = "D";
    tag_loss(count) = "L{count}";
    tag_unknown = "?";
    column_wins(count) = "Wins in {count} move." | "Wins in {count} moves.";
    column_draws = "Draws.";
    column_loses(count) = "Loses in {count} move." | "Loses in {count} moves.";
    column_unknown = "Unknown.";
    column_was_played = "This was the move played.";

    decided_by(number) = "Move {number} decided the game.";
    never_changed_win(color) = "No move changed the result: {color} could win from the start.";
    proved_win_from(color, number) =
        "{color} had a sure win from move {number}. What came before is unknown.";
    proved_draw_from(number) =
        "It was a sure draw from move {number}. What came before is unknown.";
    proved_nothing = "This board is not solved, and who is winning here is unknown.";
    last_missed_block(number) = "The last missed block was move {number}.";
    missed_win(column) = "Column {column} would have won right away.";
    missed_block(color, column) = "That left {color} free to win in column {column}.";
    gave_cell_above(color) = "That let {color} win in the cell just above.";
    allowed_two_threats(color, column) =
        "That let {color} make two threats at once, by playing column {column}.";
    missed_two_threats(column) = "Column {column} would have made two threats at once, and won.";
    spoiled_threat(other, color) = "That let {other} block the cell above, which {color} needed.";
    gave_win(color, count) =
        "After that, {color} could win in {count} move."
        | "After that, {color} could win in {count} moves.";
    gave_win_some_time(color) = "After that, {color} could win.";
    gave_up_win = "That let the win slip away.";
    better_wins(column) = "Column {column} would have kept the win.";
    better_draws(column) = "Column {column} would have kept the game even.";
}
