//! Passing a game on, and pasting one back.

use four_engine::coach::{PasteError, find_game, link_path};
use four_engine::rules::{Game, Grid, IllegalMove, NotationError};

use super::ReviewScene;
use crate::api::{Effect, Glyph, InputField, Item, Page, Screen};
use crate::draw::{group, page};
use crate::protocol::APP_SCHEME;
use crate::session::{Next, Offers, Scene, World};
use crate::text::Text;

/// The review of the game in a link or a message, or why there is none.
pub fn open_shared_game(
    message: &str,
    grid: Grid,
    world: &World,
) -> Result<ReviewScene, PasteError> {
    let game = find_game(message, grid)?;
    Ok(ReviewScene::new(game, world.settings().opening_ink, world.text))
}

pub fn paste_problem(error: &PasteError, text: Text) -> String {
    match *error {
        PasteError::Impossible(NotationError::TooLong) => text.pasted_game_too_long(),
        PasteError::Impossible(NotationError::Illegal { number, cause }) => match cause {
            IllegalMove::NoSuchColumn(column) => text.paste_no_such_column(number, column),
            IllegalMove::ColumnFull(column) => text.paste_column_full(number, column),
            IllegalMove::GameOver => text.paste_game_over(number),
        },
        PasteError::NoMoves | PasteError::Impossible(NotationError::NotAColumn { .. }) => {
            text.paste_no_moves()
        }
    }
}

/// The moves ride in the fragment, which a browser never sends to the relay.
fn link(game: &Game, world: &World) -> String {
    let path = link_path(game);
    match (world.relay(), &world.page) {
        (Some(relay), _) => format!("{relay}/#{path}"),
        (None, Some(page)) => format!("{page}#{path}"),
        (None, None) => format!("{APP_SCHEME}://{path}"),
    }
}

#[derive(Debug, Clone, Copy)]
pub enum ShareCommand {
    Send,
    CopyMoves,
    CopyLink,
}

pub struct ShareScene(pub Game);

impl Scene for ShareScene {
    type Command = ShareCommand;

    fn present(&self, world: &World, offers: &mut Offers<ShareCommand>) -> Screen {
        let text = world.text;
        let mut copyable = |label, shown, command, copy| {
            let action = offers.action(command, copy).glyph(Glyph::Copy);
            group(vec![
                Item::Code { label, text: shown },
                Item::Entry { action, detail: None, navigates: false },
            ])
        };
        let groups = vec![
            copyable(
                text.shared_moves(),
                self.0.to_string(),
                ShareCommand::CopyMoves,
                text.copy_moves(),
            ),
            copyable(text.link(), link(&self.0, world), ShareCommand::CopyLink, text.copy_link()),
        ];
        let send =
            offers.action(ShareCommand::Send, text.send_game()).glyph(Glyph::Share).primary();
        Page { actions: vec![send], ..page("share", text.share_game(), groups, text) }.into()
    }

    fn press(&mut self, command: ShareCommand, world: &mut World) -> Next<ShareCommand> {
        let (moves, link) = (self.0.to_string(), link(&self.0, world));
        let effect = match command {
            ShareCommand::Send => Effect::Share { text: world.text.shared_message(moves, link) },
            ShareCommand::CopyMoves => Effect::Copy { text: moves },
            ShareCommand::CopyLink => Effect::Copy { text: link },
        };
        if matches!(effect, Effect::Copy { .. }) {
            world.out.mention(world.text.game_copied(), world.now);
        }
        world.out.push(effect);
        Next::Stay
    }
}

#[derive(Debug, Clone, Copy)]
pub enum PasteCommand {
    Pasted,
    WideBoard,
    Open,
}

#[derive(Default)]
pub struct PasteScene {
    pasted: String,
    grid: Grid,
    problem: Option<String>,
}

impl Scene for PasteScene {
    type Command = PasteCommand;

    fn present(&self, world: &World, offers: &mut Offers<PasteCommand>) -> Screen {
        let text = world.text;
        let field = InputField {
            id: offers.id(PasteCommand::Pasted),
            label: text.paste_field(),
            text: self.pasted.clone(),
            placeholder: text.paste_example(),
            is_name: false,
            problem: self.problem.clone(),
            submit: Some(offers.action(PasteCommand::Open, text.review()).primary()),
        };
        let (detail, is_wide) = (Some(text.paste_wide_detail()), self.grid == Grid::Five);
        let wide = offers.flip(PasteCommand::WideBoard, text.five_in_a_row(), detail, is_wide);
        page("paste", text.paste_game(), vec![group(vec![Item::Input { field }, wide])], text)
            .into()
    }

    fn press(&mut self, command: PasteCommand, world: &mut World) -> Next<PasteCommand> {
        self.problem = None;
        match command {
            PasteCommand::Pasted => {}
            PasteCommand::WideBoard => {
                self.grid = if self.grid == Grid::Five { Grid::Four } else { Grid::Five };
            }
            PasteCommand::Open => match open_shared_game(&self.pasted, self.grid, world) {
                Ok(review) => return Next::open(review),
                Err(error) => {
                    let problem = paste_problem(&error, world.text);
                    world.out.announce(problem.clone());
                    self.problem = Some(problem);
                }
            },
        }
        Next::Stay
    }

    fn edit(&mut self, _field: PasteCommand, text: String, _world: &mut World) {
        (self.pasted, self.problem) = (text, None);
    }
}
