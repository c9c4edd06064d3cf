<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#171C24</color>

    <style name="Platform" parent="android:Theme.Material.NoActionBar" />
</resources>
