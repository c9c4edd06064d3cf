//! The words of Setup.

use four_engine::ai::Level;

use super::Text;

messages! {
    setup = "Setup";
    start = "Start";
    opponent = "Opponent";
    two_players = "Two players";
    computer_at(level) = "Computer · {level}";

    level_heading = "Level";
    easy = "Easy";
    medium = "Medium";
    hard = "Hard";
    perfect = "Perfect";
    easy_detail = "Plays for fun, and sometimes misses things.";
    medium_detail = "Looks a few moves ahead, and never misses a block.";
    hard_detail = "Sets traps. You can beat it if you plan.";
    perfect_detail = "Never makes a mistake. If it goes first, it always wins.";

    who_starts = "Who starts";
    take_turns = "Take turns";
    you_go_first(color) = "You play {color} and go first.";
    you_go_second(color) = "You play {color} and go second.";
    starts_alternate = "You go first in one game and second in the next.";
    take_turns_starting = "Take turns starting";
    always_starts(name) = "Turn this off and {name} always starts.";

    name_of(color) = "Name for {color}";
    optional = "Optional";
    name_too_long(count) = "A name can be up to {count} letters long.";

    variants = "Variants";
    five_in_a_row = "Five in a row";
    five_detail = "A wider board, where five in a line wins.";
    perfect_only_on_four = "Perfect plays only on the standard board.";
    swap_colors = "Swap colors";
    swap_detail = "A match where each player starts half the games.";
    games_in_match = "Games in the match";
    timed_turns = "Timed turns";
    timed_detail = "When time runs out, your piece drops by itself.";
    seconds_a_move = "Seconds for each move";
}

impl Text {
    pub fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            Level::Perfect => self.perfect(),
        }
    }

    pub fn level_detail(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy_detail(),
            Level::Medium => self.medium_detail(),
            Level::Hard => self.hard_detail(),
            Level::Perfect => self.perfect_detail(),
        }
    }
}
