package VASSAL.build.module;

import VASSAL.build.module.documentation.Tutorial;

/**
 * Stands ahead of the engine's start-up wizard on the class path, and does nothing. The real one opens
 * a modal side picker, and in the test jar it needs a library that Debian does not package.
 */
public class WizardSupport {
  public void addPredefinedSetup(PredefinedSetup setup) {}

  public void removePredefinedSetup(PredefinedSetup setup) {}

  public void setTutorial(Tutorial tutorial) {}

  public void setBackgroundImage(java.awt.Image image) {}

  public void showWelcomeWizard() {}

  public void showGameSetupWizard() {}
}
