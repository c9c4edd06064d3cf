//! The browser game's page. It is the same for every room and never asks the database, so a
//! messenger's preview takes no seat and learns nothing.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Html;
use four_core::protocol::{Link, PlainHttp, RelayAddress, RoomCode};

use crate::hub::Hub;

/// Where the page lets the relay add to its head.
const MARK: &str = "<!--relay-->";

const INVITATION: &str = concat!(
    r#"<meta name="robots" content="noindex">"#,
    r#"<meta property="og:title" content="Play Four in a Row with me">"#,
    r#"<meta property="og:description" content="Tap to join. No account, and nothing to install.">"#,
);

const HOME: &str = r#"<meta property="og:title" content="Four in a Row">"#;

type Page = Result<Html<String>, StatusCode>;

pub async fn home(State(hub): State<Arc<Hub>>, headers: HeaderMap) -> Page {
    render(&hub, &headers, HOME, None).await
}

pub async fn invitation(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Page {
    render(&hub, &headers, INVITATION, RoomCode::parse(&code)).await
}

/// Only parsed addresses and codes go into the page, and neither can hold markup.
async fn render(hub: &Hub, headers: &HeaderMap, preview: &str, code: Option<RoomCode>) -> Page {
    let public = hub.config.public_url.as_ref();
    let relay = public.cloned().or_else(|| {
        let host = headers.get(header::HOST)?.to_str().ok()?;
        RelayAddress::parse(host, PlainHttp::LocalNetwork).ok()
    });
    let page = match &hub.config.web {
        // Read each time, so that a new build is served without a restart.
        Some(folder) => {
            tokio::fs::read_to_string(folder.join("index.html")).await.map_err(|error| {
                tracing::error!(%error, "cannot read the browser game");
                StatusCode::SERVICE_UNAVAILABLE
            })?
        }
        None => without_game(relay.clone().zip(code).map(|(relay, code)| Link { relay, code })),
    };
    let public = public.map(RelayAddress::to_string).unwrap_or_default();
    let mut head =
        format!(r#"<base href="/"><meta name="four-relay" content="{public}">{preview}"#);
    head += r#"<meta property="og:type" content="website">"#;
    if let Some(relay) = relay.filter(|_| hub.config.web.is_some()) {
        head += &format!(r#"<meta property="og:image" content="{relay}/icon-512.png">"#);
    }
    Ok(Html(page.replacen(MARK, &head, 1)))
}

fn without_game(link: Option<Link>) -> String {
    let open = link.map(|link| format!(r#"<p><a href="{}">Open in app</a>"#, link.for_app()));
    include_str!("without_game.html").replace("<!--open-->", &open.unwrap_or_default())
}
