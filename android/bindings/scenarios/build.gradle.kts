// Configured by ../build.gradle.kts.
