<resources>
  <color name="backdrop">@COLOR@</color>
  <!-- It shows until the first frame, and behind the icon of the system's splash screen. -->
  <style name="Game" parent="@android:style/Theme.DeviceDefault.NoActionBar.Fullscreen">
    <item name="android:windowBackground">@color/backdrop</item>
  </style>
</resources>
