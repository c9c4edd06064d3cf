//! The two files by which a phone learns that this host's room links belong to the app. Until the
//! relay is told who signs an app, its file is valid and names none.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use crate::hub::Hub;

pub async fn android(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let apps = &hub.config.apps;
    let statement = json!({
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": apps.android_package,
            "sha256_cert_fingerprints": apps.android_cert,
        },
    });
    respond(&if apps.android_cert.is_empty() { json!([]) } else { json!([statement]) })
}

pub async fn apple(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let apps = &hub.config.apps;
    let details = apps.apple_team.iter().map(|team| {
        json!({ "appIDs": [format!("{team}.{}", apps.ios_bundle)], "components": [{ "/": "/r/*" }] })
    });
    respond(&json!({ "applinks": { "details": details.collect::<Vec<_>>() } }))
}

fn respond(document: &Value) -> impl IntoResponse + use<> {
    ([(CONTENT_TYPE, "application/json")], document.to_string())
}
