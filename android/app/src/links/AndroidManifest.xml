<?xml version="1.0" encoding="utf-8"?>
<!-- Merged in when FOUR_RELAY is an https address, so that its links open the app. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <application>
        <activity
            android:name="app.fourinarow.MainActivity"
            android:exported="true">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${relayHost}" />
                <data android:pathPrefix="/r/" />
            </intent-filter>
        </activity>
    </application>
</manifest>
