//! The words around a game.

messages! {
    app_name = "Four in a Row";
    you = "You";
    computer = "Computer";
    player(number) = "Player {number}";
    player_card(name, color, wins) = "{name}, {color}, {wins}";
    wins(count) = "{count} win" | "{count} wins";
    draws(count) = "{count} draw" | "{count} draws";
    game_of(number, games) = "Game {number} of {games}";

    your_turn = "Your turn";
    name_to_move(name) = "{name}’s turn";
    computer_thinking = "Computer is thinking…";
    paused = "Paused";
    you_win = "You win!";
    computer_wins = "Computer wins";
    name_wins(name) = "{name} wins!";
    its_a_draw = "It’s a draw";
    you_win_match(high, low) = "You win the match, {high} to {low}!";
    name_wins_match(name, high, low) = "{name} wins the match, {high} to {low}.";
    match_tied(wins) = "The match is a tie, {wins} to {wins}.";
    colors_swap = "You swap colors for the next game.";
    first_steps(count) = "Pick a column to drop a piece. {count} in a line wins.";
    see_why_you_lost = "Want to know why? Review shows you.";
    clock_waits = "The clock is waiting for you.";
    seconds_left(count) = "{count} second left" | "{count} seconds left";
    out_of_time = "Time ran out.";
    taken_back(count) = "Took back {count} move." | "Took back {count} moves.";
    new_game_begun = "New game.";

    undo = "Undo";
    new_game = "New game";
    play_again = "Play again";
    next_game = "Next game";
    resume = "Resume";
    back = "Back";
    cancel = "Cancel";
    close = "Close";
    dismiss = "Dismiss";
    retry = "Retry";
    practice = "Play from here";
    start_over = "Start over";
    practice_not_scored = "This is practice. It does not change your score.";

    discard_game_title = "Start a new game?";
    discard_game_text = "The game you are playing will be lost.";
    discard_match_text = "The match you are playing will be lost.";
    discard_confirm = "Start new game";
    keep_playing = "Keep playing";

    book_loading = "Loading the opening book…";
    book_failed = "The opening book did not load. Check your connection.";
}
