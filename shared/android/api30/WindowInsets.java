package android.view;

public final class WindowInsets {
    public static final class Type {
        public static native int displayCutout();

        public static native int ime();

        public static native int systemBars();
    }

    public native android.graphics.Insets getInsets(int types);
}
