<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#C7331F"
        android:pathData="M42.35,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM54.85,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM54.85,60.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM67.35,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM67.35,60.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM67.35,47.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0z" />
    <path
        android:fillColor="#FFFCF5"
        android:pathData="M47.75,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM60.25,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM60.25,57.35l2.9,2.9 -2.9,2.9 -2.9,-2.9zM72.75,69.85l2.9,2.9 -2.9,2.9 -2.9,-2.9zM72.75,57.35l2.9,2.9 -2.9,2.9 -2.9,-2.9zM72.75,44.85l2.9,2.9 -2.9,2.9 -2.9,-2.9z" />
    <path
        android:fillColor="#1F4FBF"
        android:pathData="M29.85,72.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM42.35,60.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM54.85,47.75a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0zM67.35,35.25a5.4,5.4 0,1 0,10.8 0a5.4,5.4 0,1 0,-10.8 0z" />
    <path
        android:pathData="M32.65,72.75a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0zM45.15,60.25a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0zM57.65,47.75a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0zM70.15,35.25a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0z"
        android:strokeColor="#FFFCF5"
        android:strokeWidth="1.1" />
    <path
        android:pathData="M30.5,77C42,67 50,57 58,49.5S71,37.5 77.5,30.5"
        android:strokeColor="#FFFCF5"
        android:strokeLineCap="round"
        android:strokeWidth="2.6" />
    <path
        android:pathData="M30.5,77C42,67 50,57 58,49.5S71,37.5 77.5,30.5"
        android:strokeColor="#23262E"
        android:strokeLineCap="round"
        android:strokeWidth="1.5" />
</vector>
