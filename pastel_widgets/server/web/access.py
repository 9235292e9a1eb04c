"""Who may come in, and which kernel is theirs."""

import re
import secrets
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.decorator import authorized
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import APIHandler
from tornado.web import RequestHandler, authenticated
from traitlets import Unicode

from ..joining import plain_code


class ClassIdentity(IdentityProvider):
    """A visitor is a browser that knows the class code, if there is one."""

    code = Unicode(config=True)

    def get_user(self, handler: RequestHandler) -> User | None:
        offered = (handler.get_query_argument("code", ""), handler.get_cookie("pastel-code", ""))
        if self.code and not any(secrets.compare_digest(plain_code(o), self.code) for o in offered):
            return None
        name = handler.get_cookie("pastel-visitor", "")
        return User(name if re.fullmatch("[0-9a-f]{32}", name) else secrets.token_hex(16))

    def remember(self, handler: RequestHandler) -> None:
        """From now on this browser needs no code in its address."""
        cookies = {"pastel-visitor": handler.current_user.username, "pastel-code": self.code}
        for name, value in cookies.items():
            if value:
                handler.set_cookie(name, value, expires_days=365, httponly=True, samesite="Lax")


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        kernel_id, seats = handler.path_kwargs["kernel_id"], handler.kernel_manager
        # A kernel that has gone gets its 404, which tells the page to start afresh.
        return kernel_id not in seats or seats.owners.get(kernel_id) == user.username


class LeaveHandler(APIHandler):
    """Where a closing page says goodbye. Voilà's own lets anyone end any kernel."""

    auth_resource = "kernels"

    @authenticated
    @authorized
    def post(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].end_after(kernel_id, 0)
        self.set_status(204)
