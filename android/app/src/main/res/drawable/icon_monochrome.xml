<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#000000"
        android:fillType="evenOdd"
        android:pathData="M42.35,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM47.75,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM54.85,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM60.25,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM54.85,60.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM60.25,57.35l2.9,2.9 -2.9,2.9 -2.9,-2.9zM67.35,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM72.75,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM67.35,60.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM72.75,57.35l2.9,2.9 -2.9,2.9 -2.9,-2.9zM67.35,47.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM72.75,44.85l2.9,2.9 -2.9,2.9 -2.9,-2.9z" />
    <path
        android:pathData="M30.75,72.75a4.5,4.5 0,1 0,9 0a4.5,4.5 0,1 0,-9 0zM43.25,60.25a4.5,4.5 0,1 0,9 0a4.5,4.5 0,1 0,-9 0zM55.75,47.75a4.5,4.5 0,1 0,9 0a4.5,4.5 0,1 0,-9 0zM68.25,35.25a4.5,4.5 0,1 0,9 0a4.5,4.5 0,1 0,-9 0zM30.5,77C42,67 50,57 58,49.5S71,37.5 77.5,30.5"
        android:strokeColor="#000000"
        android:strokeLineCap="round"
        android:strokeWidth="1.8" />
</vector>
