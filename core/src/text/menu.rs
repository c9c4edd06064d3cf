//! The menu, the settings, the scores, and news about saving.

messages! {
    menu = "Menu";
    how_to_play = "How to play";
    how_to_play_detail = "Rules, tips and questions";
    settings = "Settings";
    settings_detail = "Sounds, colors and your data";

    sounds = "Sounds";
    haptics = "Vibration";
    opening_color = "Opening color";
    opening_color_detail = "The color that goes first. People learn it both ways.";
    your_data = "Your data";
    privacy = "Privacy";
    erase = "Erase my data";
    erase_title = "Erase everything?";
    erase_text =
        "Your settings, scores, games, puzzles and online seats will be removed from this device. \
         This cannot be undone.";
    erase_confirm = "Erase";
    erased = "Your data has been erased.";

    scores = "Scores";
    scores_detail = "Wins, losses and draws";
    no_scores = "No games finished yet. Your wins, losses and draws will show here.";
    against_level(level) = "Against {level}";
    against_level_on_five(level) = "Against {level}, five in a row";
    tally_wins = "Wins";
    tally_losses = "Losses";
    tally_draws = "Draws";
    pair(one, two) = "{one} and {two}";
    tally_wins_of(name) = "Wins for {name}";
    reset_scores = "Reset scores";
    reset_title = "Reset all scores?";
    reset_text = "Every score goes back to zero. Your past games are kept.";
    reset_confirm = "Reset";

    saved_game = "your game and settings";
    saved_history = "your past games";
    save_damaged(what) =
        "The save of {what} was damaged. It has been set aside, and what could be read was kept.";
    save_newer(what) =
        "The save of {what} is from a newer version. It has been set aside, and what could be \
         read was kept.";
    save_unreadable = "Your saved data could not be opened. You can play, but changes to it will \
                       not be saved.";
    save_failed = "Could not save. The storage may be full or blocked. You can keep playing.";
    erase_failed = "Your data could not be erased. Please try again.";
    something_went_wrong = "Something went wrong, so we went back to your game.";
}
