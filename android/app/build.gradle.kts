import java.net.URI

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

/** A Gradle property, or else an environment variable, of this name. */
fun setting(name: String): String? =
    providers.gradleProperty(name).orElse(providers.environmentVariable(name)).orNull?.ifBlank { null }

val cargo: String by rootProject.extra
val rustSources: FileTree by rootProject.extra

val relay: String? = setting("FOUR_RELAY")?.trim()
val verifiedHost: String? = relay?.let(::URI)?.takeIf { it.scheme == "https" }?.host

val ndkFolder: File? = setting("ANDROID_NDK_HOME")?.let(::File)
    ?: androidComponents.sdkComponents.sdkDirectory.get().asFile.resolve(
        "ndk",
    ).listFiles(File::isDirectory)?.maxOrNull()
val abis: List<String> = setting("FOUR_ABIS")?.split(",")?.map(String::trim)
    ?: if (ndkFolder == null) listOf("arm64-v8a") else listOf("arm64-v8a", "armeabi-v7a", "x86_64")

android {
    namespace = "app.fourinarow"
    compileSdk = 36
    buildToolsVersion = "36.0.0"

    defaultConfig {
        applicationId = "app.fourinarow"
        // Without the NDK's unwinder, the Rust library needs the one that libc has from Android 11.
        minSdk = if (ndkFolder == null) 30 else 26
        targetSdk = 36
        versionCode = setting("FOUR_VERSION_CODE")?.toInt() ?: 1
        versionName = "0.1.0"
        // JNA brings more ABIs, which would let the app install on phones that it cannot run on.
        ndk.abiFilters += abis
        resValue("string", "relay", relay.orEmpty())
        manifestPlaceholders["relayHost"] = verifiedHost.orEmpty()
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
        signingConfig = setting("FOUR_KEYSTORE")?.let { keystore ->
            signingConfigs.create("store") {
                storeFile = file(keystore)
                storePassword = setting("FOUR_KEYSTORE_PASSWORD")
                keyAlias = setting("FOUR_KEY_ALIAS")
                keyPassword = setting("FOUR_KEY_PASSWORD") ?: storePassword
            }
        } ?: signingConfigs.getByName("debug")
    }

    buildFeatures.resValues = true
    compileOptions.sourceCompatibility = JavaVersion.VERSION_17
    compileOptions.targetCompatibility = JavaVersion.VERSION_17
    dependenciesInfo.includeInApk = false
    // Rust strips its own library, and JNA's comes stripped.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
        textReport = true
        checkReleaseBuilds = false
        // These would judge the build that has no NDK, whose minSdk is higher and whose ABIs are fewer.
        disable += listOf("ObsoleteSdkInt", "ChromeOsAbiSupport")
        // These ask the network whether anything newer exists, so their verdict changes by the day.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))

dependencies {
    implementation(project(":bindings"))
    implementation(project(":store"))
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(variantOf(libs.jna) { artifactType("aar") })

    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

/** The Android plugin takes generated files only from a task with a directory property. */
abstract class RustLibraries : Exec() {
    @get:OutputDirectory
    abstract val folder: DirectoryProperty

    override fun exec() {
        args(folder.get().asFile)
        super.exec()
    }
}

androidComponents.onVariants { variant ->
    val libraries = tasks.register<RustLibraries>("${variant.name}RustLibraries") {
        description = "Builds the Rust library for each ABI."
        workingDir = rootDir.parentFile
        inputs.files(rustSources)
        commandLine(cargo, "xtask", "android", "libraries", "--abis", abis.joinToString(","))
        ndkFolder?.let { args("--ndk", it) }
    }
    variant.sources.jniLibs?.addGeneratedSourceDirectory(libraries, RustLibraries::folder)
    if (verifiedHost != null) variant.sources.manifests.addStaticManifestFile("src/links/AndroidManifest.xml")
}

tasks.withType<Test>().configureEach {
    // Robolectric needs Java 21 for Android 16.
    setting("FOUR_TEST_JAVA")?.let { executable = it }
    maxHeapSize = "2g"
    jvmArgs("--add-opens=java.base/jdk.internal.access=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED")
    systemProperty("four.programs", setting("FOUR_PROGRAMS") ?: rootDir.resolveSibling("target/debug"))
    systemProperty("four.allScreenshots", setting("FOUR_ALL_SCREENSHOTS") != null)
}

val sniffer: Configuration by configurations.creating
val api26: Configuration by configurations.creating { isTransitive = false }

dependencies {
    sniffer(libs.animal.sniffer)
    api26(variantOf(libs.api26.signature) { artifactType("signature") })
}

tasks.register("checkApiLevels") {
    group = "verification"
    description = "Fails on a call that Android 8 lacks, outside a function marked @RequiresApi."
    val compilers = listOf(":app:compileDebugKotlin", ":store:compileKotlin", ":bindings:compileKotlin")
    val classes = files(provider { compilers.map { tasks.getByPath(it).property("destinationDirectory") } })
    val tool = files(sniffer)
    val signature = files(api26)
    dependsOn(compilers)
    doLast {
        ant.withGroovyBuilder {
            val task = "org.codehaus.mojo.animal_sniffer.ant.CheckSignatureTask"
            "taskdef"("name" to "sniff", "classname" to task, "classpath" to tool.asPath)
            "sniff"("signature" to signature.singleFile) {
                "path"("path" to classes.asPath)
                "annotation"("className" to "androidx.annotation.RequiresApi")
                // Whatever is packed into the app.
                for (library in listOf("app.fourinarow", "androidx", "kotlin", "kotlinx", "okhttp3", "com.sun.jna")) {
                    "ignore"("className" to "$library.*")
                }
            }
        }
    }
}
