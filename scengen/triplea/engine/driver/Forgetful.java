import java.util.HashMap;
import java.util.Map;
import java.util.prefs.AbstractPreferences;
import java.util.prefs.Preferences;
import java.util.prefs.PreferencesFactory;

/**
 * Preferences that live in memory. Java's own are the player's: on Windows and macOS they lie in the
 * registry or a plist, whatever the home folder is said to be.
 */
public final class Forgetful implements PreferencesFactory {
  private final Preferences user = new Node(null, "");
  private final Preferences system = new Node(null, "");

  /** This must come before the first use of any preference. */
  static void install() {
    System.setProperty("java.util.prefs.PreferencesFactory", Forgetful.class.getName());
  }

  @Override
  public Preferences userRoot() {
    return user;
  }

  @Override
  public Preferences systemRoot() {
    return system;
  }

  private static final class Node extends AbstractPreferences {
    private final Map<String, String> values = new HashMap<>();

    Node(Node parent, String name) {
      super(parent, name);
    }

    @Override
    protected void putSpi(String key, String value) {
      values.put(key, value);
    }

    @Override
    protected String getSpi(String key) {
      return values.get(key);
    }

    @Override
    protected void removeSpi(String key) {
      values.remove(key);
    }

    @Override
    protected String[] keysSpi() {
      return values.keySet().toArray(new String[0]);
    }

    @Override
    protected String[] childrenNamesSpi() {
      return new String[0]; // the base class keeps every child that was ever made
    }

    @Override
    protected AbstractPreferences childSpi(String name) {
      return new Node(this, name);
    }

    @Override
    protected void removeNodeSpi() {}

    @Override
    protected void syncSpi() {}

    @Override
    protected void flushSpi() {}
  }
}
