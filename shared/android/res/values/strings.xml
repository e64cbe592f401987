<resources>
  <string name="title">@TITLE@</string>
</resources>
