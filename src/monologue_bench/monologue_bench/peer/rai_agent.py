"""Runs one episode with RAI's ReAct agent. RAI's own Python runs this file; nothing imports it.

The agent's model and its tool are reached through lines of JSON on standard output and input.
"""

import json
import sys
from importlib import metadata
from typing import Any

_TO_BENCH, sys.stdout = sys.stdout, sys.stderr  # a library's print must not get into the lines
_MAX_GRAPH_STEPS = 10_000  # the other side counts the robot's steps, and ends this process


def exchange(**request: Any) -> Any:
    print(json.dumps(request), file=_TO_BENCH, flush=True)
    return json.loads(sys.stdin.readline())


def main() -> None:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import convert_to_messages, convert_to_openai_messages
    from langchain_core.outputs import ChatGeneration, ChatResult
    from langchain_core.tools import StructuredTool
    from langchain_core.utils.function_calling import convert_to_openai_tool
    from rai.agents.langchain.core import create_react_runnable

    class BenchModel(BaseChatModel):
        @property
        def _llm_type(self) -> str:
            return "monologue-bench"

        def bind_tools(self, tools: Any, **_: Any) -> Any:
            return self.bind(tools=list(map(convert_to_openai_tool, tools)))

        def _generate(self, messages: Any, *_: Any, tools: Any, **__: Any) -> Any:
            reply = exchange(messages=convert_to_openai_messages(messages), tools=tools)
            return ChatResult(generations=[ChatGeneration(message=convert_to_messages([reply])[0])])

    task = exchange(version=f"rai-core {metadata.version('rai-core')}")
    tool = StructuredTool(
        name=task["tool"]["name"],
        description=task["tool"]["description"],
        args_schema=task["tool"]["parameters"],
        func=lambda **arguments: exchange(arguments=arguments),
    )
    agent = create_react_runnable(BenchModel(), [tool], task["system"])
    state = {"messages": convert_to_messages(task["messages"])}
    agent.invoke(state, {"recursion_limit": _MAX_GRAPH_STEPS})
    exchange(done=True)


if __name__ == "__main__":
    main()
