//! Past games, and sharing them.

messages! {
    past_games = "Past games";
    past_games_detail = "See why you won or lost";
    no_past_games = "No games yet. Finish one, and you can look back at it here.";
    show_more = "Show more";
    won_against(opponent) = "You won against {opponent}";
    lost_against(opponent) = "You lost to {opponent}";
    drew_against(opponent) = "You drew with {opponent}";
    a_friend = "a friend";
    name_beat(winner, loser) = "{winner} beat {loser}";
    names_drew(one, two) = "{one} and {two} drew";
    move_count(count) = "{count} move" | "{count} moves";
    today = "Today";
    month_names = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    day_this_year(month, day) = "{month} {day}";
    day_of_year(month, day, year) = "{month} {day}, {year}";

    paste_game = "Review a shared game";
    paste_game_detail = "Paste its moves or its link";
    paste_field = "Moves or link";
    paste_example = "4 4 5 3";
    paste_wide_detail = "For moves on the board with 9 columns. A link knows its own board.";
    paste_no_moves = "There are no moves in that. Moves are column numbers, like 4 4 5 3.";
    pasted_game_too_long = "That is too long. Paste only the moves or the link.";
    paste_no_such_column(number, column) =
        "Move {number} can’t be played: there is no column {column}.";
    paste_column_full(number, column) = "Move {number} can’t be played: column {column} is full.";
    paste_game_over(number) = "Move {number} can’t be played: the game was already over.";

    share_game = "Share this game";
    shared_moves = "Moves";
    shared_message(moves, link) = "Look at this game of Four in a Row: {moves}\n{link}";
    send_game = "Share";
    copy_moves = "Copy moves";
    game_copied = "Copied.";
}
