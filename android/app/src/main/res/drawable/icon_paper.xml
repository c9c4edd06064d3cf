<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#F7F1E5"
        android:pathData="M0,0h108v108H0z" />
    <path
        android:pathData="M4,0v108M0,4h108M16.5,0v108M0,16.5h108M29,0v108M0,29h108M41.5,0v108M0,41.5h108M54,0v108M0,54h108M66.5,0v108M0,66.5h108M79,0v108M0,79h108M91.5,0v108M0,91.5h108M104,0v108M0,104h108"
        android:strokeColor="#E3DAC7"
        android:strokeWidth="0.6" />
</vector>
