import VASSAL.Info;
import VASSAL.build.GameModule;
import VASSAL.build.module.BasicLogger;
import VASSAL.build.module.GameRefresher;
import VASSAL.build.module.Map;
import VASSAL.build.module.PlayerRoster;
import VASSAL.build.module.map.PieceMover;
import VASSAL.build.module.map.Zoomer;
import VASSAL.build.widget.PieceSlot;
import VASSAL.command.Command;
import VASSAL.counters.ActionButton;
import VASSAL.counters.Decorator;
import VASSAL.counters.DragBuffer;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.KeyCommand;
import VASSAL.counters.PieceCloner;
import VASSAL.counters.Properties;
import VASSAL.counters.Stack;
import VASSAL.launch.StandardConfig;
import VASSAL.tools.DataArchive;
import VASSAL.tools.NamedKeyStroke;
import VASSAL.tools.menu.MenuBarProxy;
import VASSAL.tools.menu.MenuManager;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;

/** What a player does at the table, through the engine's own code for the mouse and the menus. */
final class Player {
  private final FixedDice dice = new FixedDice();
  private GameModule module;
  private String kept;

  Object perform(String verb, List<String> words) throws Exception {
    switch (verb) {
      case "open": return open(words.get(0));
      case "sides": return module.getComponentsOf(PlayerRoster.class).get(0).getSides();
      case "sit": module.getComponentsOf(PlayerRoster.class).get(0).add(GameModule.getActiveUserId(), "tester", words.get(0)); break;
      case "set": module.getMutableProperty(words.get(0)).setPropertyValue(words.get(1)); break;
      case "shown": return shown(piece(words.get(0)));
      case "may-drag": return !Boolean.TRUE.equals(piece(words.get(0)).getProperty(Properties.RESTRICTED_MOVEMENT));
      case "may-open": return ((VASSAL.build.module.PrivateMap) Map.getMapById(words.get(0))).isAccessibleTo(words.get(1));
      case "map-button": press(Map.getMapById(words.get(0)).getToolBar(), words.get(1)); break;
      case "pieces": return describe(words);
      case "property": return module.getProperty(words.get(0));
      case "menu": return Arrays.stream(menu(piece(words.get(0)))).map(KeyCommand::getName).toList();
      case "chat": return takeChat();
      case "toolbar": return Widgets.text(module.getToolBar());
      case "charts": return chartText();
      case "dice-left": return dice.faces;
      case "space-at": return Map.getMapById(words.get(0)).findZone(point(words, 1)).getName();
      case "new": newGame(); break;
      case "dice": words.forEach(face -> dice.faces.add(Integer.valueOf(face))); break;
      case "luck": dice.isLucky = Boolean.valueOf(words.get(0)); break;
      case "expect": expect(Integer.valueOf(words.get(0)), words.get(1)); break;
      case "set-round": setRound(Integer.parseInt(words.get(0))); break;
      case "answer": Complaints.answers.add(words.get(0)); break;
      case "choose": choose(words.get(0), pieces(words, 1)); break;
      case "click": click(piece(words.get(0))); break;
      case "drag": drag(Map.getMapById(words.get(0)), point(words, 1), pieces(words, 3)); break;
      case "take": drag(Map.getMapById(words.get(0)), point(words, 1), List.of(fromPalette(words.get(3)))); break;
      case "button": press(module.getToolBar(), words.get(0)); break;
      case "hotkey": module.fireKeyStroke(NamedKeyStroke.of(words.get(0))); break;
      case "undo": ((AbstractButton) module.getToolBar().getComponent(0)).doClick(0); break;
      case "save": return module.encode(module.getGameState().getRestoreCommand());
      case "load": load(words.get(0)); break;
      case "refresh": new GameRefresher(module).execute(java.util.Set.of("RefreshPieces"), null); break;
      case "log": return takeLog();
      case "replay": words.forEach(command -> module.decode(command).execute()); break;
      case "dice-for": dice.reserve(words.get(0) + " " + words.get(1), words.subList(2, words.size())); break;
      case "unused-dice": return dice.reserved.values().stream().flatMap(java.util.Queue::stream).toList();
      case "is-open": return Map.getMapById(words.get(0)).getView().isShowing();
      case "on-screen": return onScreen(piece(words.get(0)));
      case "reload": reload(); break;
      case "keep": kept = module.encode(module.getGameState().getRestoreCommand()); break;
      case "close": close(); break;
      case "reopen": module.decode(kept).execute(); break;
      case "draw": drawEverything(); break;
      case "look": look(Map.getMapById(words.get(0)), point(words, 1), Double.parseDouble(words.get(3))); break;
      case "screenshot": screenshot(new File(words.get(0))); break;
      default: throw new IllegalArgumentException("unknown verb " + verb);
    }
    return null;
  }

  private String open(String path) throws Exception {
    // Given a missing file, the engine would start to build an empty module.
    if (!new File(path).isFile()) {
      throw new IllegalArgumentException("no such module: " + path);
    }
    Info.setConfig(new StandardConfig());
    new MenuManager() { // the constructor registers the singleton
      private final MenuBarProxy bar = new MenuBarProxy();

      @Override
      public JMenuBar getMenuBarFor(JFrame frame) {
        return bar.createPeer();
      }

      @Override
      public MenuBarProxy getMenuBarProxyFor(JFrame frame) {
        return bar;
      }
    };
    GameModule.init(new GameModule(new DataArchive(path)));
    module = GameModule.getGameModule();
    module.getPrefs().setValue(GameModule.REAL_NAME, "tester");
    module.getPrefs().setValue(GameModule.SECRET_NAME, "tester");
    module.getPrefs().setValue("PromptNewLogAtStart", false);
    field(GameModule.class, "RNG").set(module, dice);
    module.getPlayerWindow().setVisible(true); // a toolbar button obeys its hotkey only while it is showing
    return Info.getVersion();
  }

  private void newGame() {
    dice.faces.clear();
    dice.reserved.clear();
    dice.setSeed(1);
    dice.isLucky = null;
    Complaints.answers.clear();
    close();
    takeChat();
    module.getGameState().setup(true);
  }

  private void close() {
    module.getGameState().setModified(false);
    module.getGameState().setup(false);
  }

  /** Not saveGame(File), which asks for a comment and starts a second JVM. */
  private void reload() {
    load(module.encode(module.getGameState().getRestoreCommand()));
  }

  private void load(String saved) {
    module.getGameState().setModified(false);
    module.decode(saved).execute();
  }

  /** The steps that a log file would hold, since the last call. */
  @SuppressWarnings("unchecked")
  private List<String> takeLog() throws Exception {
    BasicLogger logger = (BasicLogger) module.getLogger();
    List<Command> logged = (List<Command>) field(BasicLogger.class, "logOutput").get(logger);
    List<String> steps = logged.stream().map(module::encode).filter(java.util.Objects::nonNull).toList();
    logged.clear();
    field(BasicLogger.class, "nextUndo").set(logger, -1);
    return steps;
  }

  /** Where a mouse would find the piece, or null if it is out of view. */
  private static List<Integer> onScreen(GamePiece piece) {
    JComponent view = piece.getMap().getView();
    Point point = piece.getMap().mapToComponent(piece.getMap().positionOf(piece));
    if (!view.isShowing() || !view.getVisibleRect().contains(point)) {
      return null;
    }
    javax.swing.SwingUtilities.convertPointToScreen(point, view);
    return List.of(point.x, point.y);
  }

  private List<GamePiece> everyPiece() {
    List<GamePiece> all = new ArrayList<>();
    for (Map map : Map.getMapList()) {
      for (GamePiece piece : map.getAllPieces()) {
        all.addAll(piece instanceof Stack stack ? stack.asList() : List.of(piece));
      }
    }
    return all;
  }

  /** For each piece of the given name, or of any name: its id, then the properties asked for. */
  private List<List<Object>> describe(List<String> words) {
    List<List<Object>> rows = new ArrayList<>();
    for (GamePiece piece : everyPiece()) {
      if (words.get(0).isEmpty() || words.get(0).equals(piece.getProperty("BasicName"))) {
        List<Object> row = new ArrayList<>(List.of(piece.getId()));
        words.stream().skip(1).forEach(name -> row.add(piece.getProperty(name)));
        rows.add(row);
      }
    }
    return rows;
  }

  /** All that this player can learn by looking: a piece's name, a digest of its picture, and its menu. */
  private List<Object> shown(GamePiece piece) {
    BufferedImage canvas = new BufferedImage(400, 400, BufferedImage.TYPE_INT_ARGB);
    piece.draw(canvas.getGraphics(), 200, 200, module.getPlayerWindow(), 1.0);
    int picture = Arrays.hashCode(canvas.getRGB(0, 0, 400, 400, null, 0, 400));
    return List.of(piece.getLocalizedName(), picture, Arrays.stream(menu(piece)).map(KeyCommand::getName).toList());
  }

  private GamePiece piece(String id) {
    return module.getGameState().getPieceForId(id);
  }

  private List<GamePiece> pieces(List<String> words, int first) {
    return words.stream().skip(first).map(this::piece).toList();
  }

  private static Point point(List<String> words, int first) {
    return new Point(Integer.parseInt(words.get(first)), Integer.parseInt(words.get(first + 1)));
  }

  private static KeyCommand[] menu(GamePiece piece) {
    return Arrays.stream((KeyCommand[]) piece.getProperty(Properties.KEY_COMMANDS))
        .filter(KeyCommand::isEnabled).toArray(KeyCommand[]::new);
  }

  private void choose(String text, List<GamePiece> selection) {
    KeyCommand item = Arrays.stream(menu(selection.get(0))).filter(command -> text.equals(command.getName()))
        .findFirst().orElseThrow(() -> new IllegalArgumentException("the menu does not offer " + text));
    send(item.getKeyStroke(), selection);
  }

  private void click(GamePiece piece) throws Exception {
    Object button = Decorator.getDecorator(piece, ActionButton.class);
    send(((NamedKeyStroke) field(ActionButton.class, "stroke").get(button)).getKeyStroke(), List.of(piece));
  }

  private void send(KeyStroke key, List<GamePiece> selection) {
    KeyBuffer.getBuffer().clear();
    selection.forEach(KeyBuffer.getBuffer()::add);
    module.sendAndLog(KeyBuffer.getBuffer().keyCommand(key));
  }

  private void drag(Map map, Point target, List<GamePiece> dragged) {
    KeyBuffer.getBuffer().clear();
    DragBuffer.getBuffer().clear();
    dragged.forEach(DragBuffer.getBuffer()::add);
    module.sendAndLog(map.getComponentsOf(PieceMover.class).get(0).movePieces(map, target));
    DragBuffer.getBuffer().clear();
  }

  private GamePiece fromPalette(String name) {
    PieceSlot slot = module.getAllDescendantComponentsOf(PieceSlot.class).stream()
        .filter(candidate -> name.equals(candidate.getConfigureName())).findFirst().orElseThrow();
    return PieceCloner.getInstance().clonePiece(slot.getPiece());
  }

  private void press(JComponent toolbar, String text) {
    Widgets.within(toolbar, AbstractButton.class).stream().filter(button -> text.equals(button.getText()))
        .findFirst().orElseThrow(() -> new IllegalArgumentException("the toolbar has no button " + text)).doClick(0);
  }

  /** From now on every die shows this face, and every question gets this answer. */
  private void expect(Integer face, String answer) {
    dice.faces.clear();
    dice.faces.addAll(java.util.Collections.nCopies(500, face));
    Complaints.answers.clear();
    Complaints.answers.addAll(java.util.Collections.nCopies(50, answer));
  }

  /** As the tracker's dialog does: to the first phase of the first power in that round. */
  private void setRound(int round) {
    var tracker = module.getComponentsOf(VASSAL.build.module.turn.TurnTracker.class).get(0);
    var rounds = tracker.getComponentsOf(VASSAL.build.module.turn.TurnLevel.class).get(0);
    try {
      var setLow = VASSAL.build.module.turn.TurnLevel.class.getDeclaredMethod("setLow");
      setLow.setAccessible(true);
      setLow.invoke(rounds);
      field(VASSAL.build.module.turn.TurnLevel.class, "current").set(rounds, round);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
    tracker.setState(tracker.getState());
    module.fireKeyStroke(NamedKeyStroke.of("tick"));
  }

  private String chartText() {
    StringBuilder text = new StringBuilder();
    module.getAllDescendantComponentsOf(VASSAL.build.widget.HtmlChart.class)
        .forEach(chart -> text.append(Widgets.text(chart.getComponent())));
    return text.toString();
  }

  private int chatRead;

  private String takeChat() {
    String all = Widgets.text(Widgets.within(module.getChatter(), JTextComponent.class).get(0));
    String fresh = all.substring(Math.min(chatRead, all.length()));
    chatRead = all.length();
    return fresh;
  }

  /** A bad image or label is only reported once it is drawn. */
  private void drawEverything() {
    Graphics canvas = new BufferedImage(200, 200, BufferedImage.TYPE_INT_ARGB).getGraphics();
    List<GamePiece> all = everyPiece();
    for (PieceSlot slot : module.getAllDescendantComponentsOf(PieceSlot.class)) {
      all.add(PieceCloner.getInstance().clonePiece(slot.getPiece()));
    }
    all.forEach(piece -> piece.draw(canvas, 100, 100, module.getPlayerWindow(), 1.0));
  }

  private void look(Map map, Point centre, double zoom) {
    module.getPlayerWindow().setBounds(new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
    module.getPlayerWindow().setVisible(true);
    module.getPlayerWindow().validate();
    map.getComponentsOf(Zoomer.class).forEach(zoomer -> zoomer.setZoomFactor(zoom));
    module.getPlayerWindow().validate();
    map.centerAt(centre);
    JComponent view = map.getView();
    view.paintImmediately(view.getVisibleRect());
  }

  private static void screenshot(File file) throws Exception {
    Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    ImageIO.write(new Robot().createScreenCapture(screen), "png", file);
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
