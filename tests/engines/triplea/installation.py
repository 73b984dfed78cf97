from scengen.triplea.engine import installation
from tests.engines import missing_engine


def find_installation():
    try:
        return installation.find_installation()
    except installation.MissingEngineError as error:
        return missing_engine(str(error))
