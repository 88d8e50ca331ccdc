"""Why the rules or a seat said no. Whatever is refused changes nothing."""

from enum import Enum


class Refusal(Enum):
    MALFORMED = "that is no intent of this game"
    TOO_LONG = "it is too long"
    NO_GAME = "no game has been started"
    NOT_NOW = "it does not go with this step"
    TOO_SOON = "the step is so new that this was meant for the one before"
    NOT_YOURS = "it is for another seat to do"
    NOT_PEEKED = "the secret has not been looked at"
    NO_TIME_LEFT = "the time is up"
    CLOCK_STANDS = "the clock is not running"
    NO_SUCH_DRAWING = "that drawing is not open to this seat"
    NO_SUCH_BRUSH = "this game has no such brush"
    TOO_MANY_PICTURES = "the turn has all the pictures that it may"
    TOO_MANY_NEW_WORDS = "the round has had all the new words that it may"
    NO_EVENT = "only a star lets the drawer pick"
    NOT_JUDGED = "a near miss awaits the table's verdict"
    ILLEGAL_SQUARE = "that square may not be chosen"
    NOT_PLAYING = "that side or player is not in the game"
    TEAM_SIZE = "a team would be too small or too large"
    BAD_SETUP = "the game cannot be played that way"
