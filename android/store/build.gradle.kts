plugins { alias(libs.plugins.kotlin.jvm) }

dependencies {
    // The app brings the bindings that ship, and the tests those that have the scenario player.
    compileOnly(project(":bindings"))
    implementation(libs.okhttp)

    testImplementation(project(":bindings:scenarios"))
    testImplementation(libs.jna)
    testImplementation(libs.junit)
}

val cargo: String by rootProject.extra
val optimized: Directory = layout.buildDirectory.dir("optimized").get()

val buildOptimizedLibrary by tasks.registering(Exec::class) {
    description = "Builds the Rust library for this computer with the profile that ships."
    workingDir = rootDir.parentFile
    mustRunAfter(":bindings:generateBindings")
    commandLine(cargo, "xtask", "android", "bindings", optimized, "--scenarios", "--ship")
}

tasks.register<JavaExec>("benchmark") {
    group = "verification"
    description = "Times a tap through the Kotlin bridge."
    dependsOn(buildOptimizedLibrary)
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "app.fourinarow.store.TapBenchmarkKt"
    systemProperty("jna.library.path", optimized.dir("lib"))
}
