//! How to play, and the privacy policy.

messages! {
    rules = "The rules";
    rules_turns =
        "Take turns dropping one piece into a column. It falls to the lowest empty cell. You \
         cannot skip a turn.";
    rules_winning =
        "The first to get four pieces in a straight line wins: across, up or on a diagonal. If \
         the board fills with no line, it’s a draw.";
    rules_diagram(color) = "{color} wins with four on a diagonal, from column 2 to column 5.";

    variants_swap =
        "Swap colors is a match of 2, 4, 6 or 10 games. The same color always opens, and you swap \
         colors after each game, so each of you starts half of them.";
    variants_five = "Five in a row is played on 9 columns. It takes five in a line to win.";
    variants_timed =
        "Timed turns gives you 5, 10 or 20 seconds a move. When time runs out, your piece drops \
         where you are aiming, or else in any open column.";
    variants_mix = "You can mix them however you like, in Setup.";

    tips = "Tips";
    tip_middle = "Take the middle. More lines go through it than through any other column.";
    tip_win_then_block = "Before each move, look for a win. Then look for a block.";
    tip_cell_above = "Mind the cell above. Your piece lets the other player land on top of it.";
    tip_two_threats = "Make two threats at once. Only one of them can be blocked.";

    keyboard = "With a keyboard";
    keyboard_keys =
        "The left and right arrows aim, and Enter or Space drops. A digit plays that column. U \
         undoes, and H gives a hint.";

    ask_sign_up = "Do I need to sign up?";
    answer_sign_up = "No. There are no accounts, no ads and no tracking.";
    ask_diagonals = "Do diagonals count?";
    answer_diagonals = "Yes, both ways. A line longer than four wins too.";
    ask_full_column = "What if a column is full?";
    answer_full_column = "Its number is crossed out. Pick another one: you do not lose your turn.";
    ask_who_starts = "Who goes first, and does it matter?";
    answer_who_starts =
        "The opening color goes first. It is Blue, unless you change it in Settings. Going first \
         helps a little, so two players take turns starting.";
    ask_strength = "How strong is the computer?";
    answer_strength =
        "Easy misses things, like a person does. Medium looks a few moves ahead. Hard plans and \
         sets traps. Perfect never makes a mistake.";
    ask_saved = "Is my score saved?";
    answer_saved =
        "Yes. Your scores, your game and your last 200 games are saved on this device after every \
         move.";
    ask_size = "How big is the board?";
    answer_size =
        "It has 7 columns and 6 rows. That makes 42 cells, so each side has 21 pieces. Five in a \
         row has 54 cells, and 27 pieces each.";
    ask_perfect = "Can perfect play always win?";
    answer_perfect =
        "Only for the player who goes first. The game was solved in 1988 by James Dow Allen, and \
         independently by Victor Allis.";
    ask_first_move = "What is the best first move?";
    answer_first_move =
        "The middle column. With perfect play it is the only first move that wins. The two beside \
         it draw, and the rest lose.";

    privacy_summary = "This game has no accounts, no ads and no tracking.";
    privacy_device = "On this device";
    privacy_device_text =
        "Your settings, scores, names, games and puzzles stay on this device. They are sent \
         nowhere, and the apps leave them out of cloud backups. “Erase my data” in Settings \
         removes them all.";
    privacy_online = "Playing a friend online";
    privacy_online_text =
        "Only then does the game talk to a server, called a relay. It gets your moves and ready-\
         made reactions, but never a name or a typed message. Like any server it sees your \
         network address, which it does not store. A room is deleted 7 days after its last move.";
}
