<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/backdrop" />
  <foreground android:drawable="@mipmap/icon_full" />
</adaptive-icon>
