package android.view;

public abstract class Window {
    public static final int FEATURE_NO_TITLE = 1;

    public interface Callback {}

    public abstract View getDecorView();

    public native WindowManager.LayoutParams getAttributes();

    public native WindowInsetsController getInsetsController();

    public native void setFlags(int flags, int mask);

    public native void setDecorFitsSystemWindows(boolean fits);
}
