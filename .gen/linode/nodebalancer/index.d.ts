import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface NodebalancerConfig extends cdktf.TerraformMetaArguments {
    readonly clientConnThrottle?: number;
    readonly firewallId?: number;
    readonly label?: string;
    readonly region?: string;
    readonly tags?: string[];
}
export interface NodebalancerFirewallsInbound {
}
export declare function nodebalancerFirewallsInboundToTerraform(struct?: NodebalancerFirewallsInbound): any;
export declare function nodebalancerFirewallsInboundToHclTerraform(struct?: NodebalancerFirewallsInbound): any;
export declare class NodebalancerFirewallsInboundOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): NodebalancerFirewallsInbound | undefined;
    set internalValue(value: NodebalancerFirewallsInbound | undefined);
    get action(): string;
    get description(): string;
    get ipv4(): string[];
    get ipv6(): string[];
    get label(): string;
    get ports(): string;
    get protocol(): string;
}
export declare class NodebalancerFirewallsInboundList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): NodebalancerFirewallsInboundOutputReference;
}
export interface NodebalancerFirewallsOutbound {
}
export declare function nodebalancerFirewallsOutboundToTerraform(struct?: NodebalancerFirewallsOutbound): any;
export declare function nodebalancerFirewallsOutboundToHclTerraform(struct?: NodebalancerFirewallsOutbound): any;
export declare class NodebalancerFirewallsOutboundOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): NodebalancerFirewallsOutbound | undefined;
    set internalValue(value: NodebalancerFirewallsOutbound | undefined);
    get action(): string;
    get description(): string;
    get ipv4(): string[];
    get ipv6(): string[];
    get label(): string;
    get ports(): string;
    get protocol(): string;
}
export declare class NodebalancerFirewallsOutboundList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): NodebalancerFirewallsOutboundOutputReference;
}
export interface NodebalancerFirewalls {
}
export declare function nodebalancerFirewallsToTerraform(struct?: NodebalancerFirewalls): any;
export declare function nodebalancerFirewallsToHclTerraform(struct?: NodebalancerFirewalls): any;
export declare class NodebalancerFirewallsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): NodebalancerFirewalls | undefined;
    set internalValue(value: NodebalancerFirewalls | undefined);
    get created(): string;
    get id(): number;
    private _inbound;
    get inbound(): NodebalancerFirewallsInboundList;
    get inboundPolicy(): string;
    get label(): string;
    private _outbound;
    get outbound(): NodebalancerFirewallsOutboundList;
    get outboundPolicy(): string;
    get status(): string;
    get tags(): string[];
    get updated(): string;
}
export declare class NodebalancerFirewallsList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): NodebalancerFirewallsOutputReference;
}
export interface NodebalancerTransfer {
}
export declare function nodebalancerTransferToTerraform(struct?: NodebalancerTransfer): any;
export declare function nodebalancerTransferToHclTerraform(struct?: NodebalancerTransfer): any;
export declare class NodebalancerTransferOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): NodebalancerTransfer | undefined;
    set internalValue(value: NodebalancerTransfer | undefined);
    get in(): number;
    get out(): number;
    get total(): number;
}
export declare class NodebalancerTransferList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): NodebalancerTransferOutputReference;
}
export declare class Nodebalancer extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_nodebalancer";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config?: NodebalancerConfig);
    private _clientConnThrottle?;
    get clientConnThrottle(): number;
    set clientConnThrottle(value: number);
    resetClientConnThrottle(): void;
    get clientConnThrottleInput(): number;
    get created(): string;
    private _firewallId?;
    get firewallId(): number;
    set firewallId(value: number);
    resetFirewallId(): void;
    get firewallIdInput(): number;
    private _firewalls;
    get firewalls(): NodebalancerFirewallsList;
    get hostname(): string;
    get id(): string;
    get ipv4(): string;
    get ipv6(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    resetLabel(): void;
    get labelInput(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    resetRegion(): void;
    get regionInput(): string;
    private _tags?;
    get tags(): string[];
    set tags(value: string[]);
    resetTags(): void;
    get tagsInput(): string[];
    private _transfer;
    get transfer(): NodebalancerTransferList;
    get updated(): string;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
