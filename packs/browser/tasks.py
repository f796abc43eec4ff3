"""The twenty pages. Each makes up a problem from a seed, and has its own rule for success."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    name: str
    steps: int  # at most
    movable: str = ""  # a selector of the elements whose children a look may rearrange
    literal: bool = False  # its goal quotes the controls' words or kinds, so a look must leave those alone
    height: int = 0  # of its screen, at least. What is to be copied must be in sight, as no earlier screen is shown


TASKS = (
    Task("click-button", 3, "#area", literal=True),
    Task("enter-text", 4, "#form"),
    Task("click-option", 5, "#area, #boxes"),
    Task("click-tab", 3, "#area ul"),
    Task("login-user", 6, "#form"),
    Task("click-link", 3, literal=True),
    Task("click-checkboxes", 10, "#area, #boxes"),
    Task("click-dialog", 3),
    Task("choose-list", 4, "#area"),
    Task("focus-text-2", 3),
    Task("click-button-sequence", 6, "#area"),
    Task("enter-password", 6, "#form"),
    Task("click-widget", 3, "#area", literal=True),
    Task("click-collapsible", 5),
    Task("read-table", 4, "#area", height=210),
    Task("click-dialog-2", 3, ".ui-dialog-buttonset", literal=True),
    Task("enter-text-2", 4, "#form"),
    Task("click-test-2", 3, "#area"),
    Task("multi-orderings", 7, "#area"),
    Task("simple-arithmetic", 4, "#area", height=210),
)
