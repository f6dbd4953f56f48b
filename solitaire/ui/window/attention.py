"""What any input does besides its own work: it ends a show, a celebration or a remark."""

from solitaire.play.session import Session
from solitaire.ui.panels.notice_board import NoticeBoard
from solitaire.ui.panels.peeking import Peeking, Task
from solitaire.ui.panels.status_line import StatusLine
from solitaire.ui.table.card_table import CardTable


class Attention:
    def __init__(
        self,
        session: Session,
        table: CardTable,
        peeking: Peeking,
        notices: NoticeBoard,
        status: StatusLine,
    ) -> None:
        self._session, self._table, self._peeking = session, table, peeking
        self._notices, self._status = notices, status

    def stops_show(self) -> bool:
        """Says whether the solution was playing. If so, the input does nothing else."""
        showing = self._peeking.task is Task.SHOW
        if showing:
            self._peeking.stop()
        return showing

    def turns_to_cards(self) -> None:
        self._status.clear_remark()
        self._table.celebration.stop()

    def dismiss_notice(self) -> None:
        if self._notices.current:
            self._notices.current.dismiss()

    def at_deal(self, command: str) -> bool:
        return command == "undo" and self._session.undo_takes_back
