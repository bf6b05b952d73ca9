"""Mail and requests. They go through the store, so teammates may be on different machines."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_ai import FunctionToolset, ModelRetry, RunContext
from pydantic_ai.capabilities import AbstractCapability, HandleDeferredToolCalls, Toolset
from pydantic_ai_harness.peers import PeerDelivery, PeerInfo, PeerMessage, PeerMessageBatch, Peers, PeerSender
from pydantic_ai_harness.plan_mode import (
    PlanApprovalDecision,
    PlanApprovalRequest,
    PlanMode,
    plan_approval_ask,
)
from pydantic_ai_harness.system_reminders import SystemReminders

from evolve_crew.board import Board
from evolve_crew.prompts import prompt
from evolve_crew.records import State, Task
from evolve_crew.shift import Shift, ShutdownError


def teamwork(shift: Shift) -> list[AbstractCapability[Any]]:
    board, me = shift.board, shift.task.brief.id

    def announce_shutdown(ctx: RunContext[Any]) -> str | None:
        return next((prompt("shutdown", id=request.id) for request in board.pending(me, "shutdown")), None)

    def answer_shutdown(request_id: str, approve: bool, reason: str = "") -> str:
        """Approve or reject a request that you shut down."""
        for request in board.pending(me, "shutdown"):
            if request.id == request_id:
                board.answer(request, approve, reason)
                if approve:
                    raise ShutdownError
                return "Rejected. Carry on."
        raise ModelRetry(f"No request with the id {request_id!r} is pending.")

    async def ask_a_person(plan: PlanApprovalRequest) -> PlanApprovalDecision:
        if not plan.summary.strip():
            return PlanApprovalDecision(approved=False, feedback="Put the whole plan in the summary.")
        request = board.ask(shift.task, "plan", plan.summary)
        while request.state == "pending":
            await asyncio.sleep(0.25)
            current = [each for each in board.requests(me) if each.id == request.id]
            if not current or board.pending(me, "shutdown"):  # A forgotten episode takes its requests along.
                raise ShutdownError
            [request] = current
        return PlanApprovalDecision(approved=request.state == "approved", feedback=request.reason or None)

    capabilities: list[AbstractCapability[Any]] = [
        Peers(Mailbox(board, shift.task), address=me),
        SystemReminders(dynamic_reminders=[announce_shutdown], id="shutdown"),
        Toolset(FunctionToolset([answer_shutdown])),
    ]
    if shift.needs_approval:
        handler = HandleDeferredToolCalls[Any](plan_approval_ask(ask_a_person), id="plan-approval")
        capabilities += [PlanMode(planning=False), handler]
    return capabilities


@dataclass
class Mailbox:
    """The harness's `PeerNetwork` and `PeerEndpoint`, for one teammate. Only a task's claimant reads it."""

    board: Board
    task: Task
    taken: set[str] = field(default_factory=set)

    def endpoint(self, address: str) -> "Mailbox":
        return self

    async def list_peers(self) -> list[PeerInfo]:
        return [
            PeerInfo(
                id=task.brief.id,
                handle=task.brief.id,
                title=task.brief.title,
                status="running" if task.state is State.WORKING else "idle",
            )
            for task in self.board.tasks()
            if task.is_open and task.key != self.task.key
        ]

    async def send(
        self, recipient: str, text: str, *, idempotency_key: str, reply_to: str | None = None
    ) -> PeerDelivery:
        letter = self.board.send(self.task, recipient, text, reply_to)
        return PeerDelivery(message_id=letter.key, status="queued")

    async def take(self, run_id: str, *, read_key: str, limit: int | None = None) -> PeerMessageBatch:
        me = self.task.brief.id
        letters = [letter for letter in self.board.mail(me) if letter.key not in self.taken][:limit]
        self.taken.update(letter.key for letter in letters)
        messages = [
            PeerMessage(
                id=letter.key,
                sender=PeerSender(id=letter.sender, handle=letter.sender),
                recipient=me,
                text=letter.text,
                sent_at=letter.sent_at,
                reply_to=letter.reply_to,
            )
            for letter in letters
        ]
        return PeerMessageBatch(messages=messages)

    async def acknowledge(
        self, run_id: str, message_ids: Sequence[str], *, claim_token: str | None = None
    ) -> None:
        self.board.discard(message_ids)

    async def release(self, run_id: str, *, claim_token: str | None = None) -> None:
        self.taken.clear()
