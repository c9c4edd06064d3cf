use four_replay::{reference_transcript, scenario_files};

#[test]
fn every_scenario_meets_its_expectations() {
    let failures: Vec<String> = scenario_files()
        .unwrap()
        .iter()
        .filter_map(|(name, json)| Some(format!("{name}: {:#}", reference_transcript(json).err()?)))
        .collect();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

#[test]
fn a_wrong_expectation_fails_and_names_its_step() {
    let json = r#"[{"name": "Wrong", "steps": [{"play": "4"}, {"expect": {"moves": "3"}}]}]"#;
    let message = format!("{:#}", reference_transcript(json).unwrap_err());
    assert!(message.starts_with("\"Wrong\", step 2: the board is not 3"), "{message}");
}
