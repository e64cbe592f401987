<resources>
  <string name="title">@TITLE-ZH@</string>
</resources>
