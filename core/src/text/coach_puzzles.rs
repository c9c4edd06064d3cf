//! Puzzles.

use four_engine::coach::Grade;

use super::Text;

messages! {
    puzzles = "Puzzles";
    puzzles_detail = "Find the winning move";
    saved_puzzles = "your puzzles";
    daily_puzzle = "Today’s puzzle";
    all_puzzles = "From easy to very hard";
    grade_first_steps = "First steps";
    grade_easy = "Easy";
    grade_medium = "Medium";
    grade_hard = "Hard";
    grade_very_hard = "Very hard";
    solved_of(solved, all) = "{solved} of {all} solved";
    solved_mark = "Solved";
    your_missed_wins = "Wins hiding in your games";
    missed_wins_looking = "Looking through your games…";
    no_missed_wins = "When you miss a quick win in a game, it turns up here as a puzzle.";
    missed_win_title = "From your game";
    puzzle_numbered(grade, number) = "{grade} {number}";

    win_in(count) = "Win in {count} move" | "Win in {count} moves";
    puzzle_task(color) = "You are {color}. Find the fastest way to win.";
    puzzle_checking = "Let’s see…";
    puzzle_right(count) = "That’s right! {count} move to go." | "That’s right! {count} moves to go.";
    puzzle_solved = "Solved!";
    puzzle_all_solved = "That was the last one here. Well done!";
    not_quite = "Not quite";
    wrong_but_wins(count) =
        "That wins too, but it takes {count} move. There is a faster way."
        | "That wins too, but it takes {count} moves. There is a faster way.";
    wrong_blocked(color, column) = "{color} blocks in column {column}.";
    wrong_answered(color, column) = "{color} answers in column {column}.";
    wrong_draws = "Now it is only a draw.";
    wrong_loses(color) = "Now {color} has a way to win.";
    wrong_too_slow = "Now you can’t win in time.";
    try_again = "Try again";
    next_puzzle = "Next puzzle";
    skip_puzzle = "Skip";
    all_done = "Done";
}

impl Text {
    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::FirstSteps => self.grade_first_steps(),
            Grade::Easy => self.grade_easy(),
            Grade::Medium => self.grade_medium(),
            Grade::Hard => self.grade_hard(),
            Grade::VeryHard => self.grade_very_hard(),
        }
    }
}
