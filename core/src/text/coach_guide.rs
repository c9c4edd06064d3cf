//! The strategy guide.

use four_engine::coach::Lesson;

use super::Text;

messages! {
    guide = "Strategy guide";
    guide_detail = "Seven ideas to try";
    guide_intro = "Ideas to try";
    guide_solved_heading = "A solved game";
    guide_solved =
        "In 1988 James Dow Allen and Victor Allis each worked out the whole game, on their own. \
         The first player can always win, but only by starting in the middle column.";
    lesson_turn(color) = "You are {color}";
    lesson_right = "That’s it!";
    next_lesson = "Next idea";

    middle_title = "Take the middle";
    middle_task =
        "Some cells are part of more lines than others. Where is the best place to start?";
    middle_right =
        "More lines go through the middle than any other column. It is the only first move that \
         can always win.";
    middle_wrong =
        "Fewer lines go through that column. Look for the one with the most room on both sides.";
    win_first_title = "Look for a win, then a block";
    win_first_task = "Both sides have three in a line. What do you do?";
    win_first_right =
        "A win ends the game, so there is no need to block. Block only when you can’t win.";
    win_first_wrong = "Look again. Can you make four right now?";
    cell_above_title = "Mind the cell above";
    cell_above_task =
        "The other side needs the marked cell. Play a move that does not help them reach it.";
    cell_above_right = "You left the cell under it empty, so they can’t get up there.";
    cell_above_wrong = "Now they can land on top of your piece, and win.";
    open_two_title = "Stop an open two early";
    open_two_task = "The other side has two in a row, with room on both ends. Stop them now.";
    open_two_right =
        "One more piece would have made three with both ends open, and you can block only one \
         end.";
    open_two_wrong = "Now they can make three with both ends open. Play right next to their two.";
    two_threats_title = "Make two threats at once";
    two_threats_task = "Find a move that gives you two ways to win.";
    two_threats_right = "You can win at either end, and they can block only one.";
    two_threats_wrong = "Try to make three in a row with an empty cell on both ends.";
    waiting_title = "Keep a waiting threat";
    waiting_task =
        "You need the marked cell, but the cell under it is empty. Play a move that keeps your \
         threat.";
    waiting_right =
        "Now wait. When the other columns fill up, they will have to play under your cell.";
    waiting_wrong =
        "Now they can block on top of your piece. Let them be the one to play under it.";
    rows_title = "Odd rows and even rows";
    rows_task =
        "The first player wants to wait for row 3 or 5. The second wants row 2, 4 or 6. You went \
         first: make a threat on an odd row.";
    rows_right = "Your threat is in row 3. As the board fills, that row comes to the first player.";
    rows_wrong =
        "That makes no threat on an odd row. Look for a diagonal that needs a cell in row 3.";
}

/// What a lesson says.
pub struct LessonWords {
    pub title: String,
    pub task: String,
    pub right: String,
    pub wrong: String,
}

impl Text {
    pub fn lesson(self, lesson: Lesson) -> LessonWords {
        let messages = match lesson {
            Lesson::Middle => {
                [Self::middle_title, Self::middle_task, Self::middle_right, Self::middle_wrong]
            }
            Lesson::WinThenBlock => [
                Self::win_first_title,
                Self::win_first_task,
                Self::win_first_right,
                Self::win_first_wrong,
            ],
            Lesson::CellAbove => [
                Self::cell_above_title,
                Self::cell_above_task,
                Self::cell_above_right,
                Self::cell_above_wrong,
            ],
            Lesson::OpenTwo => [
                Self::open_two_title,
                Self::open_two_task,
                Self::open_two_right,
                Self::open_two_wrong,
            ],
            Lesson::TwoThreats => [
                Self::two_threats_title,
                Self::two_threats_task,
                Self::two_threats_right,
                Self::two_threats_wrong,
            ],
            Lesson::WaitingThreat => {
                [Self::waiting_title, Self::waiting_task, Self::waiting_right, Self::waiting_wrong]
            }
            Lesson::OddAndEven => {
                [Self::rows_title, Self::rows_task, Self::rows_right, Self::rows_wrong]
            }
        };
        let [title, task, right, wrong] = messages.map(|message| message(self));
        LessonWords { title, task, right, wrong }
    }
}
