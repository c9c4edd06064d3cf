import org.jetbrains.kotlin.gradle.dsl.JvmTarget
import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
}

val repository: File = rootDir.parentFile

// Android Studio, started from a desktop, often has no Cargo on its PATH.
extra["cargo"] = File(System.getProperty("user.home"), ".cargo/bin/cargo").takeIf { it.exists() }?.path ?: "cargo"
extra["rustSources"] = fileTree(repository) {
    include("Cargo.*", "core/**", "bindings/uniffi/**", "tests/replay/**", "tools/xtask/src/android/**")
}

subprojects {
    val isGenerated = path.startsWith(":bindings")
    tasks.withType<KotlinCompile>().configureEach {
        compilerOptions.jvmTarget = JvmTarget.JVM_17
        compilerOptions.allWarningsAsErrors = !isGenerated
        compilerOptions.suppressWarnings = isGenerated
    }
    tasks.withType<JavaCompile>().configureEach { targetCompatibility = "17" }

    tasks.withType<Test>().configureEach {
        // Tests load the real Rust library, built for this computer.
        val library = rootDir.resolve("bindings/scenarios/build/rust/lib")
        dependsOn(":bindings:scenarios:generateBindings")
        inputs.dir(library)
        inputs.files(repository.resolve("tests/scenarios"), repository.resolve("tests/saves"))
        systemProperty("jna.library.path", library)
        systemProperty("four.repository", repository)
        jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:ReservedCodeCacheSize=256m")
        testLogging.exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}

val ktlint: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies { ktlint(libs.ktlint) }

mapOf("ktlintCheck" to emptyList(), "ktlintFormat" to listOf("--format")).forEach { (name, flags) ->
    tasks.register<JavaExec>(name) {
        group = "verification"
        description = "Runs ktlint on all Kotlin that is written by hand."
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
        args(flags + listOf("--relative", "*/src/**/*.kt", "**/*.kts", "!**/build/**"))
    }
}
